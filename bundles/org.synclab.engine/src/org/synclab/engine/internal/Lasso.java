package org.synclab.engine.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.synclab.engine.Agenda;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Model;
import org.synclab.engine.Progress;
import org.synclab.engine.Step;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.World;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;

/** Tests a claim that the last steps of a run can repeat for ever, perhaps while somebody starves. */
public final class Lasso {
    /** How often a round is taken for its stamps to fall into step. */
    private static final int MAX_ROUNDS = 12;

    private Lasso() {}

    /**
     * A run, and where its cycle starts.
     *
     * @param cycleStart the index of the cycle's first choice, or the run's length if it has none
     */
    public record Shape(List<Choice> run, int cycleStart) {}

    /** A real run like one whose choices are only similar to real ones. Its cycle can repeat, and starves the one who is named, if any. */
    public static Optional<Shape> realised(Model model, Shape similar, String starving) {
        Script script = new Script(true);
        World world = model.newSearch(Set.of()).apply(new Driver(script, Agenda.NONE, Journal.NONE));
        List<Choice> run = new ArrayList<>();
        List<Choice> cycle = similar.run.subList(similar.cycleStart, similar.run.size());
        boolean fits = follow(world, script, similar.run.subList(0, similar.cycleStart), run);
        for (int round = 0; fits && round < MAX_ROUNDS; round++) {
            int start = run.size();
            fits = follow(world, script, cycle, run);
            if (fits
                    && (cycle.isEmpty()
                            || world.violations().isEmpty()
                                    && confirms(model, run, new Ending.Cycle(start, starving)))) {
                return Optional.of(new Shape(run, start));
            }
        }
        return Optional.empty();
    }

    private static boolean follow(World world, Script script, List<Choice> similar, List<Choice> real) {
        for (Choice choice : similar) {
            if (choice.isStart()) {
                real.add(choice);
            } else if (world.violations().isEmpty() && script.find(world, choice) instanceof Step step) {
                real.add(step.choice(choice.draws()));
            } else {
                return false;
            }
            script.take(world, real.getLast());
            if (world.violations().isEmpty()) {
                normalise(world);
            }
        }
        return true;
    }

    /** Whether the cycle of a run returns to its first state but for its stamps, is fair, and gives the one it names, if any, no turn. */
    public static boolean confirms(Model model, List<Choice> choices, Ending.Cycle cycle) {
        try {
            Script script = new Script(false);
            Set<Integer> passedOver = new HashSet<>();
            Map<Integer, Set<Progress>> unmet = new HashMap<>();
            Journal journal = new Journal() {
                @Override
                public void progress(int party, Progress progress) {
                    if (progress == Progress.PUT_OFF) {
                        passedOver.remove(party);
                    }
                    unmet.getOrDefault(party, new HashSet<>())
                            .removeIf(awaited -> awaited == progress || progress == Progress.ENDED);
                }
            };
            World world = model.newSearch(Set.of()).apply(new Driver(script, Agenda.NONE, journal));
            for (Choice choice : choices.subList(0, cycle.firstStep())) {
                if (!script.take(world, choice)) {
                    return false;
                }
                normalise(world);
            }
            world.forEachWaiting((awaited, party) -> {
                if (world.party(party).name().equals(cycle.starving())) {
                    unmet.computeIfAbsent(party, first -> new HashSet<>()).add(awaited);
                }
            });
            return repeatsFairly(world, script, choices.subList(cycle.firstStep(), choices.size()), passedOver)
                    && (!cycle.starves() || unmet.values().stream().anyMatch(awaited -> !awaited.isEmpty()));
        } catch (UncheckableException noMachine) {
            return false;
        }
    }

    private static boolean repeatsFairly(World world, Script script, List<Choice> round, Set<Integer> passedOver) {
        IntArrayList first = snapshot(world);
        passedOver.addAll(ableToMove(world));
        for (Choice choice : round) {
            passedOver.retainAll(ableToMove(world));
            Step step = script.find(world, choice);
            if (step == null || step.fairness() == Step.Fairness.FINITE) {
                return false;
            }
            if (step.fairness() == Step.Fairness.OWED) {
                passedOver.remove(step.party());
            }
            if (!script.play(choice.draws(), () -> world.apply(step))) {
                return false;
            }
            normalise(world);
        }
        if (!passedOver.isEmpty() || first.equals(snapshot(world))) {
            return passedOver.isEmpty();
        }
        world.restore(first.elements(), first.size());
        return Drift.repeats(world, script, round);
    }

    private static Set<Integer> ableToMove(World world) {
        return world.enabled().stream()
                .filter(step -> step.fairness() == Step.Fairness.OWED)
                .map(Step::party)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static IntArrayList snapshot(World world) {
        IntArrayList snapshot = new IntArrayList();
        world.save(snapshot);
        return snapshot;
    }

    /** A search names each step as it is in a restored state, where like things may stand in another order. */
    static void normalise(World world) {
        IntArrayList snapshot = snapshot(world);
        world.restore(snapshot.elements(), snapshot.size());
    }
}
