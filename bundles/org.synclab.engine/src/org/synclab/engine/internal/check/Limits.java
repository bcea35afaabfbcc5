package org.synclab.engine.internal.check;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;

/** The reasons to give up that can arise at any moment. */
final class Limits {
    private final Watcher watcher;
    private final long begun = System.nanoTime();
    private final long allowedNanos;

    /** Unwinds an analysis that has run out of time or was cancelled. */
    static final class Reached extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final Stop stop;

        Reached(Stop stop) {
            super(stop.reason());
            this.stop = stop;
        }
    }

    Limits(Query query, Watcher watcher) {
        this.watcher = watcher;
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
