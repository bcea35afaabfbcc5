package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.synclab.engine.Interner;

/** The steps between the states that were expanded. Each state's edges are in its {@link Walker}'s order. */
final class Graph {
    final Interner<Label> labels;

    private final IntColumn edgeEnds = new IntColumn();
    private final IntColumn stateLabels = new IntColumn();
    private final IntColumn targets = new IntColumn();
    private final IntColumn edgeLabels = new IntColumn();
    private boolean onlyForward = true;

    Graph(Interner<Label> labels) {
        this.labels = labels;
    }

    void addEdge(int target, int label) {
        onlyForward &= target > states();
        targets.add(target);
        edgeLabels.add(label);
    }

    /** Completes the next state, whose edges were just added. */
    void addState(int label) {
        stateLabels.add(label);
        edgeEnds.add(targets.size());
    }

    /** How many states were expanded. In a search that was cut short, edges may lead beyond them. */
    int states() {
        return edgeEnds.size();
    }

    /** Whether every edge leads to a later state, as it does where all runs to a state are equally long. */
    boolean leadsOnlyForward() {
        return onlyForward;
    }

    int edges() {
        return targets.size();
    }

    int firstEdge(int state) {
        return state == 0 ? 0 : edgeEnds.get(state - 1);
    }

    int endEdge(int state) {
        return edgeEnds.get(state);
    }

    int target(int edge) {
        return targets.get(edge);
    }

    int label(int edge) {
        return edgeLabels.get(edge);
    }

    int stateLabel(int state) {
        return stateLabels.get(state);
    }

    int source(int edge) {
        int low = 0;
        int high = states() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (endEdge(middle) <= edge) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** A number for each label. */
    int[] byLabel(ToIntFunction<Label> measure) {
        return IntStream.range(0, labels.size())
                .map(id -> measure.applyAsInt(labels.get(id)))
                .toArray();
    }

    /** A test of an edge, given with its source. */
    @FunctionalInterface
    interface EdgeTest {
        boolean test(int source, int edge);
    }

    /** The fewest allowed edges from a state, of which the last is a goal. There must be such a path. */
    IntList path(int from, EdgeTest allowed, EdgeTest goal) {
        Int2IntOpenHashMap arrivals = new Int2IntOpenHashMap();
        IntArrayFIFOQueue queue = new IntArrayFIFOQueue();
        arrivals.put(from, -1);
        queue.enqueue(from);
        while (true) {
            int state = queue.dequeueInt();
            for (int edge = firstEdge(state); edge < endEdge(state); edge++) {
                if (!allowed.test(state, edge)) {
                    continue;
                }
                if (goal.test(state, edge)) {
                    return pathEndingIn(edge, arrivals::get);
                }
                if (!arrivals.containsKey(target(edge))) {
                    arrivals.put(target(edge), edge);
                    queue.enqueue(target(edge));
                }
            }
        }
    }

    /** Follows each state's arriving edge backwards, until one has none. */
    IntList pathEndingIn(int lastEdge, IntUnaryOperator arrival) {
        IntArrayList path = new IntArrayList();
        for (int edge = lastEdge; edge >= 0; edge = arrival.applyAsInt(source(edge))) {
            path.add(edge);
        }
        IntArrays.reverse(path.elements(), 0, path.size());
        return path;
    }
}
