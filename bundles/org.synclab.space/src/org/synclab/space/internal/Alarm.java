package org.synclab.space.internal;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;

/** One pending action on the timer thread that all spaces share. The thread exists only while it has work. */
final class Alarm {
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("tuple-space-timer").daemon().factory());

    static {
        TIMER.setRemoveOnCancelPolicy(true);
        TIMER.setKeepAliveTime(10, TimeUnit.SECONDS);
        TIMER.allowCoreThreadTimeOut(true);
    }

    private @Nullable Future<?> pending;

    /** Replaces the pending action. One that has already begun still runs, so actions check that they are due. */
    void set(long nanos, Runnable action) {
        cancel();
        if (nanos != Kernel.FOREVER) {
            pending = TIMER.schedule(action, nanos, TimeUnit.NANOSECONDS);
        }
    }

    void cancel() {
        Future<?> action = pending;
        if (action != null) {
            action.cancel(false);
            pending = null;
        }
    }
}
