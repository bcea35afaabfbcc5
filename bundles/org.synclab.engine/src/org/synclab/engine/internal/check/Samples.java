package org.synclab.engine.internal.check;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.synclab.engine.Dice;
import org.synclab.engine.Model;
import org.synclab.engine.Simulation;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.engine.internal.Calendar;
import org.synclab.trace.Choice;

/**
 * The last net under a search: seeded simulations. Whatever one of them shows within the scenario's bounds is true, so it
 * corrects the findings. Such a run is named by its seed, and so is not shrunk.
 */
record Samples(Model model, Query query, Cutoff limits, Draft draft) {
    private static final int SEEDS = 32;
    /** For all runs together, beside a step for every few states. Each run may use half of what is left. */
    private static final int STEPS = 20_000;

    private static final int STATES_PER_STEP = 50;

    /** Tries the scenario's own seed and the fixed ones, under a search of so many states. */
    void take(long ownSeed, int states) {
        long[] seeds = LongStream.concat(LongStream.of(ownSeed), LongStream.rangeClosed(1, SEEDS))
                .distinct()
                .toArray();
        int stepsLeft = STEPS + states / STATES_PER_STEP;
        try {
            for (long seed : seeds) {
                stepsLeft -= follow(seed, stepsLeft / 2);
            }
        } catch (Cutoff.Reached reached) {
            draft.leaveOpen(reached.stop);
        }
    }

    /** Simulates at most that many steps, and returns how many there were. */
    private int follow(long seed, int maxSteps) {
        Sample sample = start(seed, false);
        Outing run = sample.run;
        for (; !run.world.isOutOfBounds(); sample.step()) {
            if (limits.reached() instanceof Stop stop) {
                throw new Cutoff.Reached(stop);
            }
            boolean last = run.hasEnded() || run.length() > maxSteps || run.world.overload() != null;
            run.forEachMet(
                    last, target -> !draft.runs.containsKey(target), target -> draft.runs.put(target, tell(sample)));
            if (run.isOver()) {
                draft.bounds.replaceAll((figure, known) -> widened(known, run.figure(figure), sample));
            }
            if (last) {
                break;
            }
        }
        return run.length() - 1;
    }

    private Findings.Bounds widened(Findings.Bounds known, long value, Sample sample) {
        if (value < known.min()) {
            return new Findings.Bounds(value, known.max(), tell(sample), known.maxRun());
        }
        return value > known.max().orElse(value)
                ? new Findings.Bounds(known.min(), OptionalLong.of(value), known.minRun(), tell(sample))
                : known;
    }

    /** The choices of a run that has shown something new, for which it is repeated. */
    private List<Choice> tell(Sample sample) {
        draft.tellingSeed = OptionalLong.of(draft.tellingSeed.orElse(sample.seed));
        Sample again = start(sample.seed, true);
        while (again.run.length() < sample.run.length() && !again.run.hasEnded()) {
            again.step();
        }
        return again.run.choices;
    }

    private Sample start(long seed, boolean noting) {
        Dice dice = new Dice(seed);
        Calendar calendar = new Calendar(dice);
        Outing run = new Outing(model, query, calendar, noting);
        run.start(dice);
        return new Sample(seed, dice, calendar, run);
    }

    /** One run, with the draws of a {@link Simulation}. */
    private record Sample(long seed, Dice dice, Calendar calendar, Outing run) {
        void step() {
            run.take(calendar.nextEnabledIn(run.world), dice);
        }
    }
}
