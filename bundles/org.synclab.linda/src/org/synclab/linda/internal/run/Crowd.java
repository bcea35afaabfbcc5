package org.synclab.linda.internal.run;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;

/** The processes that are parked at one template. */
final class Crowd {
    /** Those that compete for a tuple, so that one can be drawn: waiters in {@code in}, or all under {@code race}. */
    final List<Runner> rivals = new ArrayList<>();

    /** The waiters in {@code in}, oldest first; under {@code race}, those not yet shown as blocked. */
    final SequencedSet<Runner> line = new LinkedHashSet<>();

    /** The waiters in {@code read}, oldest first. */
    final SequencedSet<Runner> readers = new LinkedHashSet<>();

    void addRival(Runner process) {
        process.place = rivals.size();
        rivals.add(process);
        line.add(process);
    }

    void remove(Runner process) {
        if (readers.remove(process)) {
            return;
        }
        line.remove(process);
        Runner last = rivals.removeLast();
        if (last != process) {
            rivals.set(process.place, last);
            last.place = process.place;
        }
    }

    boolean isEmpty() {
        return rivals.isEmpty() && readers.isEmpty();
    }
}
