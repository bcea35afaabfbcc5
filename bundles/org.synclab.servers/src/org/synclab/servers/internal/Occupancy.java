package org.synclab.servers.internal;

import java.util.HashSet;
import java.util.Set;
import org.synclab.servers.Measurement.Usage;

/** Counts the requests in service, and who serves them. */
final class Occupancy {
    private final Set<Long> workers = new HashSet<>();
    private int inService;
    private int peak;

    synchronized void begin(long worker) {
        workers.add(worker);
        inService++;
        peak = Math.max(peak, inService);
    }

    synchronized void end() {
        inService--;
    }

    synchronized Usage usage() {
        return new Usage(peak, workers.size());
    }
}
