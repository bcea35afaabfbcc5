package org.synclab.lab;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Stop;

/**
 * Waits for work only as long as it is wanted. Work looks at its watcher between steps, but one step can take any time: a
 * handler may sit in a call of the JDK, or a million sites may be starting. Java cannot stop such a thread, so it is left behind.
 *
 * @param watcher the user's wish to stop
 * @param begun when the time began, by {@link System#nanoTime}
 * @param timeout how long the work may take, or null
 */
public record Patience(
        Watcher watcher, long begun, @Nullable Duration timeout) implements Watcher {
    /** Follows the reason for stopping. */
    static final String STUCK = " in the middle of one step; a handler may be stuck, or the scenario far too large";

    private static final int MILLIS_BETWEEN_LOOKS = 100;

    /** Looks are counted, not timed, so that a pause of the whole process takes nothing from the time to report. */
    private static final int LOOKS_TO_REPORT = 30;

    /** The work was left behind. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final Stop stop;

        Exhausted(Stop stop) {
            super(stop.reason() + STUCK);
            this.stop = stop;
        }

        /** Why. */
        public Stop stop() {
            return stop;
        }
    }

    /** Work, which may throw one sort of checked exception. */
    @FunctionalInterface
    public interface Work<T, E extends Exception> {
        /** Does it. */
        T run() throws E;
    }

    /** With the time beginning now. */
    public Patience(Watcher watcher, @Nullable Duration timeout) {
        this(watcher, System.nanoTime(), timeout);
    }

    /** Why the work should stop, or null while it may go on. */
    public @Nullable Stop stop() {
        if (watcher.isCancelled()) {
            return Stop.CANCELLED;
        }
        return timeout instanceof Duration limit
                        && Duration.ofNanos(System.nanoTime() - begun).compareTo(limit) > 0
                ? Stop.TIME_LIMIT
                : null;
    }

    @Override
    public boolean isCancelled() {
        return stop() != null;
    }

    @Override
    public void progress(String status, double fraction) {
        watcher.progress(status, fraction);
    }

    /**
     * The work's result, or what it throws.
     *
     * @throws Exhausted if it goes on for some seconds after it should have stopped
     */
    @SuppressWarnings("unchecked")
    public <T, E extends Exception> T await(Work<T, E> work) throws E {
        FutureTask<T> task = new FutureTask<>(work::run);
        Thread thread = Thread.ofPlatform().daemon().name("work").start(task);
        for (int looks = 0; ; ) {
            try {
                return task.get(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                if (stop() instanceof Stop stop && ++looks > LOOKS_TO_REPORT) {
                    throw new Exhausted(stop);
                }
            } catch (InterruptedException e) {
                thread.interrupt();
                Thread.currentThread().interrupt();
                throw new Exhausted(Stop.CANCELLED);
            } catch (ExecutionException failed) {
                if (failed.getCause() instanceof Error error) {
                    throw error;
                }
                throw (E) failed.getCause();
            }
        }
    }
}
