package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.stream.IntStream;

/** The edges on which a reduction that {@linkplain org.synclab.engine.Reduction.Blur#REALITY blurs reality} has guessed. */
final class Guesses {
    private final Graph graph;
    private final int[] guessed;

    Guesses(Graph graph) {
        this.graph = graph;
        guessed = graph.byLabel(label -> label.count(Label.GUESSES, 0));
    }

    /** Without any, each stored state does just what those do that it stands for. */
    boolean exist() {
        return IntStream.of(guessed).anyMatch(count -> count > 0);
    }

    /**
     * Whether a wrong guess might be the only way out of a {@link Trap} that is not busy. The right guess would lie on a cycle
     * on which only those work who go on waiting.
     */
    boolean mayHideTrap(Paths paths, Cutoff limits) {
        if (!exist()) {
            return false;
        }
        List<IntSet> workers = IntStream.range(0, graph.labels.size())
                .mapToObj(label -> Trap.workersIn(graph.labels.get(label)))
                .toList();
        Components idle = new Components(
                graph,
                state -> true,
                edge -> allWait(workers.get(graph.label(edge)), graph.target(edge), paths),
                limits);
        return IntStream.range(0, graph.states())
                .anyMatch(state -> IntStream.range(graph.firstEdge(state), graph.endEdge(state))
                        .anyMatch(edge -> guessed[graph.label(edge)] > 0 && idle.isInner(state, edge)));
    }

    private static boolean allWait(IntSet parties, int state, Paths paths) {
        if (parties.isEmpty()) {
            return true;
        }
        IntSet waiting = new IntOpenHashSet();
        paths.worldAt(state).forEachWaiting((awaited, party) -> waiting.add(party));
        return waiting.containsAll(parties);
    }
}
