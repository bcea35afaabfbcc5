package org.synclab.engine.internal.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.synclab.engine.check.Findings;

/** A figure that has one value in each state, whichever way a run got there. Its bounds then need no complete graph. */
final class Potentials {
    private static final int UNKNOWN = -1;

    private final int[] values;

    private Potentials(int[] values) {
        this.values = values;
    }

    /** The values in that many states, or nothing if two of the graph's ways to one state disagree. */
    static Optional<Potentials> of(Graph graph, int states, int figure) {
        int[] weights = graph.byLabel(label -> label.count(Label.COUNTS, figure));
        int[] values = new int[states];
        Arrays.fill(values, 1, states, UNKNOWN);
        int edge = 0;
        for (int state = 0; state < graph.states(); state++) {
            for (int end = graph.endEdge(state); edge < end; edge++) {
                int value = values[state] + weights[graph.label(edge)];
                int target = graph.target(edge);
                if (values[target] != UNKNOWN && values[target] != value) {
                    return Optional.empty();
                }
                values[target] = value;
            }
        }
        return Optional.of(new Potentials(values));
    }

    /** Those of each of the figures, if all have them. */
    static Optional<List<Potentials>> ofAll(Graph graph, int states, int figures) {
        List<Potentials> all = IntStream.range(0, figures)
                .parallel()
                .boxed()
                .flatMap(figure -> of(graph, states, figure).stream())
                .toList();
        return all.size() == figures ? Optional.of(all) : Optional.empty();
    }

    Findings.Bounds bounds(BitSet ends, boolean witnesses, Paths paths) {
        int least = ends.stream()
                .reduce((best, end) -> values[end] < values[best] ? end : best)
                .orElseThrow();
        int most = ends.stream()
                .reduce((best, end) -> values[end] > values[best] ? end : best)
                .orElseThrow();
        return new Findings.Bounds(
                values[least],
                OptionalLong.of(values[most]),
                witnesses ? paths.to(least) : List.of(),
                witnesses ? paths.to(most) : List.of());
    }
}
