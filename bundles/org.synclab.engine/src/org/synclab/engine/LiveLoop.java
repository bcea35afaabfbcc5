package org.synclab.engine;

import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.Ending;
import org.synclab.trace.MemoryGauge;
import org.synclab.trace.Trace;

/** The loop of every live run: a world's conductor takes turns until the run ends, hits a limit or is stopped. */
public final class LiveLoop {
    /** How long a turn may wait for news. */
    public static final long MILLIS_PER_TURN = 50;

    private static final long NANOS_BETWEEN_SHOWINGS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long NANOS_BETWEEN_GAUGINGS = TimeUnit.MILLISECONDS.toNanos(10);

    private final Replay replay;
    private final long maxSteps;
    private final Watcher watcher;
    private final MemoryGauge memory = new MemoryGauge();
    private boolean memoryRanLow;
    private boolean stuck;
    private @Nullable String trouble;
    private long nextGauging = System.nanoTime();
    private long nextShowing;
    private int stepsShown = -1;

    /**
     * Waits briefly for news, and replays the steps that it tells of.
     *
     * @param <X> how it may fail
     */
    @FunctionalInterface
    public interface Turn<X extends Exception> {
        /** Takes one. */
        void take() throws InterruptedException, X;
    }

    /** A loop for the run that this replay follows. */
    public LiveLoop(Replay replay, long maxSteps, Watcher watcher) {
        this.replay = replay;
        this.maxSteps = maxSteps;
        this.watcher = watcher;
    }

    /** Takes turns for as long as the run goes on. */
    public <X extends Exception> void run(Turn<X> turn) throws InterruptedException, X {
        nextShowing = System.nanoTime() + NANOS_BETWEEN_SHOWINGS;
        while (goesOn()) {
            turn.take();
            gauge();
            show();
        }
    }

    /** Whether further steps are wanted. */
    public boolean goesOn() {
        return !isDone() && trouble == null && !memoryRanLow && !stuck && !watcher.isCancelled();
    }

    /** Whether the run has ended, or has reached its limit. */
    public boolean isDone() {
        return replay.hasEnded() || replay.steps() >= maxSteps;
    }

    /** Ends the run through no fault of the scenario. */
    public void breakOff(String reason) {
        trouble = reason;
    }

    /** Why the run broke off, or null if it did not. */
    public @Nullable String trouble() {
        return trouble;
    }

    /** The run as far as it went. */
    public Run result() {
        if (trouble instanceof String reason) {
            return replay.result(reason);
        }
        if (isDone()) {
            return replay.result("it reached the limit of " + maxSteps + " steps")
                    .cutOff(Ending.Cutoff.STEPS);
        }
        return replay.result(
                        (memoryRanLow ? "memory ran low" : "it was stopped") + " after " + replay.steps() + " steps")
                .cutOff(memoryRanLow ? Ending.Cutoff.MEMORY : Ending.Cutoff.NONE);
    }

    /** Sites can fill the memory much faster than a watcher cares to look. */
    private void gauge() {
        if (System.nanoTime() - nextGauging >= 0) {
            memoryRanLow = memory.isLow();
            nextGauging = System.nanoTime() + NANOS_BETWEEN_GAUGINGS;
        }
    }

    /** A trace lists the whole state, so a large one is shown less often. It also tells of a livelock. */
    private void show() {
        long now = System.nanoTime();
        if (now - nextShowing >= 0 && replay.steps() != stepsShown) {
            stepsShown = replay.steps();
            watcher.progress(stepsShown + " steps", Double.NaN);
            Trace soFar = replay.result("it is still running").trace();
            stuck = soFar.ending().isFailure();
            watcher.grown(soFar);
            nextShowing = now + Math.max(NANOS_BETWEEN_SHOWINGS, 10 * (System.nanoTime() - now));
        }
    }
}
