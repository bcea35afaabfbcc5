package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.engine.Progress;
import org.synclab.engine.World;

/**
 * A cyclic component that no step leaves. A fair run may take all its steps, so what none of them does never happens again.
 *
 * @param made for each sort of progress, the parties that make it in here
 */
record Trap(Map<Progress, IntSet> made) {
    private static final List<Progress> WORK = List.of(Progress.SERVED, Progress.ENTERED, Progress.ACTED);

    /** What becomes of a run in a trap. */
    enum Fate {
        /** Somebody starves, and nobody else works but daemons. */
        LIVELOCK,
        /** Nobody starves and nobody works, so the run is as good as over. */
        QUIET,
        /** Work goes on. */
        BUSY
    }

    /** Tells the edges that count for a trap: those in which nobody is {@linkplain Progress#STRUCK struck}. */
    static IntPredicate edgesThatCount(Graph graph) {
        int[] struck = graph.byLabel(
                label -> (int) label.subjects(Label.tagOf(Progress.STRUCK)).count());
        return edge -> struck[graph.label(edge)] == 0;
    }

    static Trap of(Graph graph, IntStream states, IntPredicate counts) {
        Map<Progress, IntSet> made = new EnumMap<>(Progress.class);
        Stream.of(Progress.values()).forEach(progress -> made.put(progress, new IntOpenHashSet()));
        IntSet labels = new IntOpenHashSet();
        states.forEach(state -> IntStream.range(graph.firstEdge(state), graph.endEdge(state))
                .filter(counts)
                .map(graph::label)
                .forEach(labels::add));
        Trap trap = new Trap(made);
        labels.forEach((int label) -> graph.labels
                .get(label)
                .forEachProgress((progress, party) -> trap.making(progress).add(party)));
        return trap;
    }

    /** The parties that work in a step. */
    static IntSet workersIn(Label label) {
        return IntOpenHashSet.toSet(WORK.stream().flatMapToInt(progress -> label.subjects(Label.tagOf(progress))));
    }

    /** Any one state of the trap tells, since what is awaited in vain is awaited in them all. */
    Fate fate(World world) {
        IntSet workers = new IntOpenHashSet();
        WORK.forEach(progress -> workers.addAll(making(progress)));
        IntSet passing = making(Progress.ENDED);
        // A process that hands its wait on to a child, again and again, waits as much as one that loops.
        boolean endsCount = !workers.isEmpty();
        IntSet starving = new IntOpenHashSet();
        world.forEachWaiting((awaited, party) -> {
            if (!making(awaited).contains(party) && !(endsCount && passing.contains(party))) {
                starving.add(party);
            }
        });
        if (starving.isEmpty()) {
            return workers.isEmpty() && making(Progress.ACTED_AS_DAEMON).isEmpty() ? Fate.QUIET : Fate.BUSY;
        }
        return workers.intStream().allMatch(party -> starving.contains(party) || passing.contains(party))
                ? Fate.LIVELOCK
                : Fate.BUSY;
    }

    private IntSet making(Progress progress) {
        return Objects.requireNonNull(made.get(progress));
    }
}
