package org.synclab.engine;

import org.synclab.engine.internal.Calendar;
import org.synclab.engine.internal.Recording;
import org.synclab.trace.Ending;
import org.synclab.trace.MemoryGauge;
import org.synclab.trace.Origin;

/** Drives a world by a seed and virtual time. */
public final class Simulation {
    private static final int WORK_BETWEEN_LOOKS = 1 << 15;
    private static final int STEPS_BEFORE_SPINNING = 16;
    private static final int MAX_EVENTS = 2_000_000_000;

    private Simulation() {}

    /** One run with the origin's seed, of at most that many steps after the start. */
    public static Run run(Model model, Origin origin, long maxSteps, Watcher watcher) {
        Dice dice = new Dice(origin.seed());
        Calendar calendar = new Calendar(dice);
        Recording recording = new Recording(model, origin, dice, calendar);
        MemoryGauge memory = new MemoryGauge();
        recording.start();
        long nextLook = WORK_BETWEEN_LOOKS;
        while (!recording.hasEnded() && recording.steps() <= maxSteps) {
            // Looking takes as long as the world is large, so it is done ever more rarely.
            if (recording.steps() >= STEPS_BEFORE_SPINNING
                    && Integer.bitCount(recording.steps()) == 1
                    && recording.world().isStuck()) {
                break;
            }
            if (watcher.isCancelled()) {
                return recording.result("it was stopped after " + (recording.steps() - 1) + " steps");
            }
            if (recording.world().overload() instanceof String reason) {
                return recording.result(reason);
            }
            long work = (long) recording.events() + recording.steps();
            if (work > nextLook) {
                nextLook = work + WORK_BETWEEN_LOOKS;
                watcher.progress(recording.steps() + " steps", recording.steps() / (double) maxSteps);
                if (work > MAX_EVENTS || memory.isLow()) {
                    return recording
                            .result("memory ran low after " + (recording.steps() - 1) + " steps")
                            .cutOff(Ending.Cutoff.MEMORY);
                }
            }
            Step step = calendar.nextEnabledIn(recording.world());
            recording.take(step, calendar.now());
        }
        return recording
                .result("it reached the limit of " + maxSteps + " steps")
                .cutOff(Ending.Cutoff.STEPS);
    }
}
