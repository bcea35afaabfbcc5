package org.synclab.engine.internal.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.synclab.engine.Agenda;
import org.synclab.engine.Dice;
import org.synclab.engine.Model;
import org.synclab.engine.Step;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Query;
import org.synclab.trace.Choice;

/**
 * Looks deep where a search looks wide: seeded runs on the real objects, by many a {@link Schedule}. They come in numbered
 * batches of a fixed effort, each with its own dice, so that what is caught depends on no clock, and batches can be shared out.
 */
final class Hunt {
    private static final int STEPS_PER_BATCH = 10_000;
    /** The longest run of a batch, by its number. */
    private static final int[] DEPTHS = {STEPS_PER_BATCH / 16, STEPS_PER_BATCH / 4, STEPS_PER_BATCH};

    private static final int FIRST_BATCHES = 3;
    private static final int STATES_PER_BATCH = 200_000;
    /** A step takes longer in a large world, so listing or counting this many things is the effort of a further one. */
    private static final int THINGS_PER_STEP = 32;

    /** The shortest run so far for each target that was met. */
    final Map<Target, List<Choice>> caught = new LinkedHashMap<>();

    long steps;

    private final Model model;
    private final Query query;
    private final Cutoff limits;
    private final long seed;
    private int batches;
    private boolean refuted;

    Hunt(Model model, Query query, Cutoff limits, long seed) {
        this.model = model;
        this.query = query;
        this.limits = limits;
        this.seed = new Dice(seed).draw(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Catches up with a search of so many states, and says whether it has a violation or a deadlock. */
    boolean keepUpWith(int states) {
        while (batches < FIRST_BATCHES + states / STATES_PER_BATCH && goesOn()) {
            batch(batches++);
        }
        return refuted;
    }

    /** Does every so-manieth of the batches that make up those steps, and says whether it has a violation or a deadlock. */
    boolean alone(long budget, int first, int every, Watcher watcher) {
        long all = Math.ceilDiv(budget, STEPS_PER_BATCH);
        for (long number = first; number < all && goesOn(); number += every) {
            watcher.progress(String.format(Locale.ROOT, "hunted %,d steps", steps), number / (double) all);
            batch(number);
        }
        return refuted;
    }

    private boolean goesOn() {
        return (!refuted || query.keepGoing()) && !limits.isOut();
    }

    private void batch(long number) {
        Dice seeds = new Dice(seed + number);
        int depth = query.prefix().size() + DEPTHS[(int) (number % DEPTHS.length)];
        for (long left = (long) STEPS_PER_BATCH * THINGS_PER_STEP; left > 0 && !limits.isOut(); ) {
            left -= pursue(seeds.draw(Long.MIN_VALUE, Long.MAX_VALUE), depth, left);
        }
    }

    /** One run, within that depth and effort. Returns its effort. */
    private long pursue(long runSeed, int depth, long allowed) {
        Schedule schedule = new Schedule(runSeed);
        Outing run = begin(schedule, false);
        long listed = 0;
        while (true) {
            long effort = (long) run.length() * THINGS_PER_STEP + listed + run.counted();
            boolean last = run.hasEnded()
                    || run.length() > depth
                    || effort >= allowed
                    || run.world.overload() != null
                    || limits.isOut();
            run.forEachMet(
                    last,
                    target -> !(caught.get(target) instanceof List<Choice> known) || run.length() < known.size(),
                    target -> keep(target, runSeed, run.length()));
            if (last) {
                steps += run.length() - 1;
                return effort;
            }
            List<Step> enabled = run.world.enabled();
            listed += enabled.size();
            run.take(schedule.next(enabled), schedule);
        }
    }

    /** Repeats the run, to note its choices. */
    private void keep(Target target, long runSeed, int length) {
        Schedule schedule = new Schedule(runSeed);
        Outing again = begin(schedule, true);
        while (again.length() < length && !again.hasEnded()) {
            again.take(schedule.next(again.world.enabled()), schedule);
        }
        caught.put(target, again.choices);
        refuted |= target instanceof Target.Broken || target instanceof Target.Deadlock;
    }

    private Outing begin(Schedule schedule, boolean noting) {
        Outing run = new Outing(model, query, Agenda.NONE, noting);
        if (query.prefix().isEmpty()) {
            run.start(schedule);
        } else if (!run.follow(query.prefix())) {
            throw new UncheckableException("the first steps cannot be taken again");
        }
        return run;
    }
}
