package org.synclab.engine.internal.check;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;

/** The reasons to give up that can arise at any moment. */
final class Cutoff {
    private final Watcher watcher;
    private final long begun = System.nanoTime();
    private final long allowedNanos;
    private final int quickStates;
    private IntPredicate rival = states -> false;

    /** Unwinds an analysis that has run out of time or was cancelled. */
    static final class Reached extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final Stop stop;

        Reached(Stop stop) {
            super(stop.reason());
            this.stop = stop;
        }
    }

    Cutoff(Query query, Watcher watcher) {
        this.watcher = watcher;
        quickStates = query.quickStates();
        allowedNanos =
                query.timeout() instanceof Duration timeout ? TimeUnit.NANOSECONDS.convert(timeout) : Long.MAX_VALUE;
    }

    @Nullable
    Stop reached() {
        if (watcher.isCancelled()) {
            return Stop.CANCELLED;
        }
        return System.nanoTime() - begun > allowedNanos ? Stop.TIME_LIMIT : null;
    }

    /** Sets what runs beside the searches. Given their states so far, it does its share, and says whether it has found a fault. */
    void raceWith(IntPredicate other) {
        rival = other;
    }

    /** Whether the rival has found a fault. It waits for a quick search, whose runs are shorter. */
    boolean isOvertaken(int states) {
        return states > quickStates && rival.test(states);
    }

    /** The same for a search that can go no further. */
    boolean isOvertakenAtLast(int states) {
        return rival.test(states);
    }

    boolean isOut() {
        return reached() != null;
    }

    /** For the loops of an analysis, which pass their running count. */
    void poll(int count) {
        if ((count & 0xFFFF) == 0 && reached() instanceof Stop stop) {
            throw new Reached(stop);
        }
    }
}
