package org.synclab.engine.internal.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Dice;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Model;
import org.synclab.engine.Simulation;
import org.synclab.engine.Step;
import org.synclab.engine.Violation;
import org.synclab.engine.World;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.engine.internal.Calendar;
import org.synclab.engine.internal.NotingChooser;
import org.synclab.trace.Choice;

/**
 * The last net under a search: seeded simulations, which share none of its caches and never restore a state. Whatever one
 * of them shows within the scenario's bounds is true, so it corrects the findings.
 */
final class Samples {
    private static final int SEEDS = 32;
    /** For all runs together, beside a step for every few states. Each run may use half of what is left. */
    private static final int STEPS = 20_000;

    private static final int STATES_PER_STEP = 50;

    private final Model model;
    private final Query query;
    private final Limits limits;
    private final Findings found;
    private final Map<String, List<Choice>> violations;
    private final Map<String, Findings.Bounds> bounds;
    private final List<Optional<List<Choice>>> probed;
    private @Nullable List<Choice> deadlock;
    private OptionalLong tellingSeed = OptionalLong.empty();

    Samples(Model model, Query query, Limits limits, Findings found) {
        this.model = model;
        this.query = query;
        this.limits = limits;
        this.found = found;
        violations = new LinkedHashMap<>(found.violations());
        bounds = new LinkedHashMap<>(found.bounds());
        probed = new ArrayList<>(found.probed());
        deadlock = found.deadlock();
    }

    /** The findings after the scenario's own seed and the fixed ones. */
    Findings take(long ownSeed) {
        long[] seeds = LongStream.concat(LongStream.of(ownSeed), LongStream.rangeClosed(1, SEEDS))
                .distinct()
                .toArray();
        int stepsLeft = STEPS + found.states() / STATES_PER_STEP;
        Stop stop = found.stop();
        try {
            for (long seed : seeds) {
                stepsLeft -= follow(seed, stepsLeft / 2);
            }
        } catch (Limits.Reached reached) {
            stop = reached.stop;
        }
        return new Findings(
                stop,
                !stop.isLimit(),
                found.states(),
                found.transitions(),
                found.reductions(),
                violations,
                deadlock,
                found.starving(),
                found.starvationDecided(),
                bounds,
                probed,
                found.anyEnd(),
                found.chatter(),
                tellingSeed,
                found.growing());
    }

    /** Simulates at most that many steps, and returns how many there were. */
    private int follow(long seed, int maxSteps) {
        Sample run = new Sample(seed, false);
        for (; !run.world.isOutOfBounds(); run.step()) {
            if (limits.reached() instanceof Stop stop) {
                throw new Limits.Reached(stop);
            }
            List<Violation> broken = run.world.violations();
            boolean over = broken.isEmpty() && run.world.isOver();
            boolean ends = over || !broken.isEmpty();
            broken.forEach(violation -> violations.computeIfAbsent(violation.name(), name -> tell(run)));
            probe(run, ends);
            if (over) {
                deadlock = deadlock == null && run.world.isAnyoneBlocked() ? tell(run) : deadlock;
                bounds.replaceAll((figure, known) -> widened(known, run.figure(figure), run));
            }
            if (ends || run.steps >= maxSteps || run.world.overload() != null) {
                deadlock = deadlock == null && !ends && run.world.isStuck() ? tell(run) : deadlock;
                break;
            }
        }
        return run.steps;
    }

    private void probe(Sample run, boolean ends) {
        for (int i = 0; i < probed.size(); i++) {
            Query.Probe probe = query.probes().get(i);
            if (probed.get(i).isEmpty()
                    && (ends || !probe.onlyAtEnds())
                    && probe.test().test(run.world, run::figure)) {
                probed.set(i, Optional.of(tell(run)));
            }
        }
    }

    private Findings.Bounds widened(Findings.Bounds known, long value, Sample run) {
        if (value < known.min()) {
            return new Findings.Bounds(value, known.max(), tell(run), known.maxRun());
        }
        return value > known.max().orElse(value)
                ? new Findings.Bounds(known.min(), OptionalLong.of(value), known.minRun(), tell(run))
                : known;
    }

    /** The choices of a run that has shown something new. Wording them takes time, so the run is repeated for that. */
    private List<Choice> tell(Sample run) {
        tellingSeed = OptionalLong.of(tellingSeed.orElse(run.seed));
        Sample again = new Sample(run.seed, true);
        while (again.steps < run.steps
                && !again.world.isOver()
                && again.world.violations().isEmpty()) {
            again.step();
        }
        return again.choices;
    }

    /** One simulation, with the draws of a {@link Simulation} but without a trace. */
    private final class Sample implements Journal {
        final long seed;
        final World world;
        final List<Choice> choices = new ArrayList<>();
        int steps;

        private final boolean noting;
        private final Calendar calendar;
        private final List<String> draws = new ArrayList<>();
        private final Map<String, Long> figures = new HashMap<>();

        Sample(long seed, boolean noting) {
            this.seed = seed;
            this.noting = noting;
            Dice dice = new Dice(seed);
            calendar = new Calendar(dice);
            world = model.newWorld(new Driver(noting ? new NotingChooser(dice, draws::add) : dice, calendar, this));
            world.start();
            choices.add(Choice.start(List.copyOf(draws)));
        }

        void step() {
            Step step = calendar.nextEnabledIn(world);
            Choice choice = noting ? step.choice(List.of()) : null;
            draws.clear();
            world.apply(step);
            steps++;
            if (choice != null) {
                choices.add(choice.withDraws(List.copyOf(draws)));
            }
        }

        long figure(String name) {
            return figures.getOrDefault(name, 0L);
        }

        @Override
        public void count(String figure) {
            figures.merge(figure, 1L, Long::sum);
        }
    }
}
