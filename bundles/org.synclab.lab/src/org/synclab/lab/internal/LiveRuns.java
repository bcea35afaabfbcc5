package org.synclab.lab.internal;

import java.io.IOException;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.lab.RunRequest;
import org.synclab.trace.Origin;

/** Runs a scenario on real threads or sockets. */
public final class LiveRuns {
    private LiveRuns() {}

    /** One live run. */
    public static Run run(Loaded loaded, Origin origin, RunRequest request, Watcher watcher) throws IOException {
        throw new IOException("this build has no live runs");
    }
}
