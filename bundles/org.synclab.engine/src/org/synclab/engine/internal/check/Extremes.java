package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import org.synclab.engine.check.Findings;

/** The least and greatest value of a figure over the runs that end: shortest and longest paths in the graph. */
final class Extremes {
    private static final int NO_END = -1;
    private static final int LEAST = 0;
    private static final int MOST = 1;

    private final Graph graph;
    private final Components components;
    private final BitSet ends;
    private final int[] weights;
    private final Cutoff limits;

    /** For each component, the least and the most that is added from there to an end. */
    private final int[] rest;

    private final boolean bounded;

    Extremes(Graph graph, Components components, BitSet ends, int figure, Cutoff limits) {
        this.graph = graph;
        this.components = components;
        this.ends = ends;
        this.limits = limits;
        weights = graph.byLabel(label -> label.count(Label.COUNTS, figure));
        rest = new int[2 * components.count()];
        int component = 0;
        while (component < components.count() && settle(component)) {
            limits.poll(component++);
        }
        bounded = component == components.count();
    }

    Findings.Bounds bounds(boolean witnesses, Paths paths) {
        if (!bounded) {
            return leastWithoutBound(witnesses, paths);
        }
        return new Findings.Bounds(
                rest(0, LEAST),
                OptionalLong.of(rest(0, MOST)),
                witnesses ? paths.along(graph, witness(LEAST)) : List.of(),
                witnesses ? paths.along(graph, witness(MOST)) : List.of());
    }

    /** Fails if a cycle that adds to the figure lies on the way to an end. Otherwise the component acts as one state. */
    private boolean settle(int component) {
        int least = Integer.MAX_VALUE;
        int most = NO_END;
        boolean pumps = false;
        for (int position = components.first(component); position < components.end(component); position++) {
            int state = components.member(position);
            if (ends.get(state)) {
                least = 0;
                most = 0;
            }
            for (int edge = graph.firstEdge(state), end = graph.endEdge(state); edge < end; edge++) {
                int next = components.of(graph.target(edge));
                if (next == component) {
                    pumps |= weight(edge) > 0;
                } else if (rest[2 * next + MOST] != NO_END) {
                    least = Math.min(least, rest[2 * next + LEAST] + weight(edge));
                    most = Math.max(most, Math.addExact(rest[2 * next + MOST], weight(edge)));
                }
            }
        }
        rest[2 * component + LEAST] = least;
        rest[2 * component + MOST] = most;
        return !pumps || most == NO_END;
    }

    private int rest(int state, int side) {
        return rest[2 * components.of(state) + side];
    }

    private IntList witness(int side) {
        return graph.path(
                0,
                (source, edge) -> rest(graph.target(edge), MOST) != NO_END
                        && rest(graph.target(edge), side) + weight(edge) == rest(source, side),
                (source, edge) -> ends.get(graph.target(edge)));
    }

    /** Dijkstra's algorithm, with a list of states for each distance. */
    private Findings.Bounds leastWithoutBound(boolean witnesses, Paths paths) {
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
                    IntList path = witnesses ? graph.pathEndingIn(arrivals[state], at -> arrivals[at]) : IntList.of();
                    return new Findings.Bounds(distance, OptionalLong.empty(), paths.along(graph, path), List.of());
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

    private int weight(int edge) {
        return weights[graph.label(edge)];
    }
}
