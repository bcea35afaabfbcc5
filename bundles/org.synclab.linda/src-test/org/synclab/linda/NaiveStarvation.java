package org.synclab.linda;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.synclab.linda.NaiveExplorer.Edge;
import org.synclab.linda.NaiveExplorer.State;

/** Starvation straight from its definition, by nothing cleverer than reachability. */
record NaiveStarvation(NaiveExplorer explorer) {
    boolean starves(int p) {
        if (explorer.toy(p).daemon()) {
            return false;
        }
        Predicate<Edge> enters = edge -> edge.mover() == p && edge.enters();
        Set<State> couldEnter = reach(
                edges(enters).stream().map(Edge::from).toList(), byEnd(edges(edge -> true), Edge::to), Edge::from);
        return hasFairCycle(edges(
                        edge -> explorer.waits(edge.from(), p) && !edge.served().contains(p)))
                || hasFairCycle(edges(enters.negate().and(edge -> couldEnter.contains(edge.from()))));
    }

    /** A run can go round all of a component. That is fair if each process moves in it, or cannot move somewhere. */
    private boolean hasFairCycle(List<Edge> edges) {
        Map<State, List<Edge>> leaving = byEnd(edges, Edge::from);
        Map<State, List<Edge>> arriving = byEnd(edges, Edge::to);
        for (State state : List.copyOf(leaving.keySet())) {
            Set<State> component = reach(List.of(state), leaving, Edge::to);
            component.retainAll(reach(List.of(state), arriving, Edge::from));
            Set<Integer> movers = component.stream()
                    .flatMap(member -> leaving.getOrDefault(member, List.of()).stream())
                    .filter(edge -> component.contains(edge.to()))
                    .map(Edge::mover)
                    .collect(Collectors.toSet());
            if (!movers.isEmpty()
                    && explorer.ids()
                            .allMatch(p ->
                                    movers.contains(p) || component.stream().anyMatch(at -> isStuck(at, p)))) {
                return true;
            }
            component.forEach(leaving::remove);
            component.forEach(arriving::remove);
        }
        return false;
    }

    private boolean isStuck(State state, int p) {
        return explorer.graph().get(state).stream().noneMatch(edge -> edge.mover() == p);
    }

    private List<Edge> edges(Predicate<Edge> wanted) {
        return explorer.graph().values().stream()
                .flatMap(List::stream)
                .filter(wanted)
                .toList();
    }

    private static Map<State, List<Edge>> byEnd(List<Edge> edges, Function<Edge, State> end) {
        return edges.stream().collect(Collectors.groupingBy(end, HashMap::new, Collectors.toList()));
    }

    private static Set<State> reach(List<State> from, Map<State, List<Edge>> edges, Function<Edge, State> across) {
        Set<State> seen = new HashSet<>(from);
        Deque<State> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            edges.getOrDefault(open.poll(), List.of()).stream()
                    .map(across)
                    .filter(seen::add)
                    .forEach(open::add);
        }
        return seen;
    }
}
