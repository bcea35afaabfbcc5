package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** The least and greatest value of a figure over the runs that end: shortest and longest paths in the graph. */
final class Extremes {
    private static final long NO_END = -1;
    private static final long UNBOUNDED = Long.MAX_VALUE;

    private final Graph graph;
    private final BitSet ends;
    private final int[] weights;
    private final Limits limits;

    /** A value, with the edges of a run that has it if those were wanted. */
    record Extreme(long value, IntList path) {}

    Extremes(Graph graph, BitSet ends, int figure, Limits limits) {
        this.graph = graph;
        this.ends = ends;
        this.limits = limits;
        weights = graph.byLabel(label -> label.count(Label.COUNTS, figure));
    }

    /** Dijkstra's algorithm, with a list of states for each distance. */
    Extreme least() {
        int[] distances = new int[graph.states()];
        int[] arrivals = new int[graph.states()];
        Arrays.fill(distances, 1, distances.length, Integer.MAX_VALUE);
        arrivals[0] = -1;
        Int2ObjectOpenHashMap<IntArrayList> waiting = new Int2ObjectOpenHashMap<>();
        waiting.put(0, IntArrayList.of(0));
        for (int distance = 0; ; distance++) {
            IntArrayList states = waiting.get(distance);
            for (int i = 0; states != null && i < states.size(); i++) {
                int state = states.getInt(i);
                limits.poll(state);
                if (distances[state] < distance) {
                    continue;
                }
                if (ends.get(state)) {
                    return new Extreme(distance, graph.pathEndingIn(arrivals[state], at -> arrivals[at]));
                }
                for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
                    int further = distance + weight(edge);
                    int target = graph.target(edge);
                    if (further < distances[target]) {
                        distances[target] = further;
                        arrivals[target] = edge;
                        waiting.computeIfAbsent(further, none -> new IntArrayList())
                                .add(target);
                    }
                }
            }
            waiting.remove(distance);
        }
    }

    /** Nothing if a cycle that adds to the figure lies on the way to an end. */
    Optional<Extreme> greatest(Components components, boolean withPath) {
        long[] most = new long[components.count()];
        for (int component = 0; component < most.length; component++) {
            limits.poll(component);
            most[component] = mostFrom(component, components, most);
            if (most[component] == UNBOUNDED) {
                return Optional.empty();
            }
        }
        Graph.EdgeTest tight = (source, edge) -> {
            long rest = most[components.of(graph.target(edge))];
            return rest != NO_END && rest + weight(edge) == most[components.of(source)];
        };
        IntList path = withPath ? graph.path(0, tight, (source, edge) -> ends.get(graph.target(edge))) : IntList.of();
        return Optional.of(new Extreme(most[components.of(0)], path));
    }

    private long mostFrom(int component, Components components, long[] most) {
        long best = NO_END;
        boolean pumps = false;
        for (int position = components.first(component); position < components.end(component); position++) {
            int state = components.member(position);
            best = Math.max(best, ends.get(state) ? 0 : NO_END);
            for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
                int next = components.of(graph.target(edge));
                if (next == component) {
                    pumps |= weight(edge) > 0;
                } else if (most[next] != NO_END) {
                    best = Math.max(best, most[next] + weight(edge));
                }
            }
        }
        return pumps && best != NO_END ? UNBOUNDED : best;
    }

    private int weight(int edge) {
        return weights[graph.label(edge)];
    }
}
