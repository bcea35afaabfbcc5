package org.synclab.engine.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
    private Lasso() {}

    /** Whether the cycle of a run returns to its first state, is fair, and gives the one it names, if any, no turn. */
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
        return passedOver.isEmpty() && first.equals(snapshot(world));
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
    private static void normalise(World world) {
        IntArrayList snapshot = snapshot(world);
        world.restore(snapshot.elements(), snapshot.size());
    }
}
