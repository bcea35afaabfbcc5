package org.synclab.ui.editor.internal.form;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.stream.Stream;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;
import org.synclab.network.Topology;
import org.synclab.ui.editor.internal.assist.Analysis;

/**
 * A topology as the Forms page shows and edits it.
 *
 * @param sites their number, or 0 if that is not known
 * @param value that of the setting: a shape's name or a list of edges
 */
record Graph(int sites, Object value) {
    /** A two-way edge, with the smaller site first. */
    record Edge(long low, long high) {
        static Edge between(long a, long b) {
            return new Edge(Math.min(a, b), Math.max(a, b));
        }
    }

    /** A scenario's topology, as far as it can be worked out. */
    static Graph of(Analysis shown) {
        long sites = shown.optionValue("sites").orElse("") instanceof Long count ? count : 0;
        return new Graph(
                Math.clamp(sites, 0, Integer.MAX_VALUE),
                shown.settingValue("network", "topology").orElse(Topology.Shape.COMPLETE.word()));
    }

    /** Whether the one site can send to the other. */
    boolean links(int from, int to) {
        if (value instanceof List<?> edges) {
            return edges.contains(TupleValue.of((long) from, (long) to))
                    || edges.contains(TupleValue.of((long) to, (long) from));
        }
        return from != to
                && Stream.of(Topology.Shape.values())
                        .anyMatch(shape -> shape.word().equals(value) && shape.links(from, to, sites));
    }

    /** Its edges, where a one-way link counts as one. Those that were written out keep their order. */
    SequencedSet<Edge> edges() {
        SequencedSet<Edge> edges = new LinkedHashSet<>();
        if (value instanceof List<?> pairs) {
            for (Object pair : pairs) {
                if (pair instanceof TupleValue ends && ends.get(0) instanceof Long a && ends.get(1) instanceof Long b) {
                    edges.add(Edge.between(a, b));
                }
            }
            return edges;
        }
        for (int a = 1; a <= sites; a++) {
            for (int b = a + 1; b <= sites; b++) {
                if (links(a, b) || links(b, a)) {
                    edges.add(new Edge(a, b));
                }
            }
        }
        return edges;
    }

    /** Its edges as scenario text, with that one added or, if it is there, taken away. */
    String toggling(Edge edge) {
        SequencedSet<Edge> edges = edges();
        if (!edges.remove(edge)) {
            edges.add(edge);
        }
        return text(edges);
    }

    static String text(Collection<Edge> edges) {
        return Values.literal(edges.stream()
                .map(edge -> TupleValue.of(edge.low(), edge.high()))
                .toList());
    }
}
