package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The strongly connected components of part of a graph (Tarjan), numbered so that no edge leads to a later one. */
final class Components {
    static final int NONE = -1;

    private final Graph graph;
    private final IntPredicate includesState;
    private final IntPredicate includesEdge;
    private final int[] component;

    /** The states, component by component. */
    private final IntArrayList members = new IntArrayList();

    private final IntArrayList ends = new IntArrayList();

    Components(Graph graph, IntPredicate includesState, IntPredicate includesEdge, Cutoff limits) {
        this.graph = graph;
        this.includesState = includesState;
        this.includesEdge = includesEdge;
        component = new int[graph.states()];
        Arrays.fill(component, NONE);
        if (graph.leadsOnlyForward()) {
            // Each state is a component, and taking them in order spares the analyses most of their cache misses.
            IntStream.iterate(component.length - 1, state -> state >= 0, state -> state - 1)
                    .filter(includesState)
                    .forEach(state -> {
                        add(state);
                        ends.add(members.size());
                    });
        } else {
            search(limits);
        }
    }

    int count() {
        return ends.size();
    }

    int of(int state) {
        return state < component.length ? component[state] : NONE;
    }

    /** Where the component's states begin among the {@link #member}s. */
    int first(int index) {
        return index == 0 ? 0 : ends.getInt(index - 1);
    }

    int end(int index) {
        return ends.getInt(index);
    }

    int member(int position) {
        return members.getInt(position);
    }

    /** Whether the edge belongs to the part, and stays in its source's component. */
    boolean isInner(int source, int edge) {
        return of(graph.target(edge)) == component[source] && includesEdge.test(edge);
    }

    /** Whether a run can stay in the component for ever. */
    boolean isCyclic(int index) {
        int state = member(first(index));
        for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
            if (isInner(state, edge)) {
                return true;
            }
        }
        return false;
    }

    /** Whether no edge leaves the component, but for those that do not count. */
    boolean isClosed(int index, IntPredicate counts) {
        return members(index)
                .allMatch(state -> IntStream.range(graph.firstEdge(state), graph.endEdge(state))
                        .allMatch(edge -> isInner(state, edge) || !counts.test(edge)));
    }

    IntStream members(int index) {
        return IntStream.range(first(index), end(index)).map(this::member);
    }

    private void search(Cutoff limits) {
        // A state's order is its height on the stack of open states plus 1; lowlinks live on the call stack.
        int[] order = new int[component.length];
        IntArrayList open = new IntArrayList();
        IntArrayList calls = new IntArrayList();
        for (int root = 0; root < component.length; root++) {
            if (order[root] != 0 || !includesState.test(root)) {
                continue;
            }
            enter(root, order, open, calls);
            while (!calls.isEmpty()) {
                int[] frames = calls.elements();
                int top = calls.size() - 3;
                int state = frames[top];
                int edge = frames[top + 1]++;
                if (edge < graph.endEdge(state)) {
                    int target = graph.target(edge);
                    if (target >= component.length || component[target] != NONE || !includesEdge.test(edge)) {
                        continue;
                    }
                    if (order[target] != 0) {
                        frames[top + 2] = Math.min(frames[top + 2], order[target]);
                    } else if (includesState.test(target)) {
                        enter(target, order, open, calls);
                    }
                    continue;
                }
                limits.poll(state);
                int low = frames[top + 2];
                calls.size(top);
                if (low == order[state]) {
                    close(open, low - 1);
                } else {
                    frames[top - 1] = Math.min(frames[top - 1], low);
                }
            }
        }
    }

    private void enter(int state, int[] order, IntArrayList open, IntArrayList calls) {
        open.add(state);
        order[state] = open.size();
        calls.add(state);
        calls.add(graph.firstEdge(state));
        calls.add(order[state]);
    }

    private void close(IntArrayList open, int height) {
        while (open.size() > height) {
            add(open.popInt());
        }
        ends.add(members.size());
    }

    private void add(int state) {
        component[state] = ends.size();
        members.add(state);
    }
}
