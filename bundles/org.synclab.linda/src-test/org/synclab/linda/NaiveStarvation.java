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
import java.util.stream.Stream;
import org.synclab.linda.NaiveExplorer.Deed;
import org.synclab.linda.NaiveExplorer.Edge;
import org.synclab.linda.NaiveExplorer.State;

/** Starvation and livelocks straight from their definitions, by nothing cleverer than reachability. */
record NaiveStarvation(NaiveExplorer explorer) {
    boolean starves(int p) {
        return waysToStarve(p).anyMatch(way -> hasFairCycle(edges(way)));
    }

    /** Whether some fair run from one of those states never gets an answer. One that ends stays where it is. */
    boolean mayLack(Predicate<State> answer, List<State> from) {
        List<Edge> unanswered = edges(edge -> !answer.test(edge.from()) && !answer.test(edge.to()));
        Set<State> owing =
                reach(from.stream().filter(answer.negate()).toList(), byEnd(unanswered, Edge::from), Edge::to);
        return owing.stream().anyMatch(state -> explorer.graph().get(state).isEmpty())
                || hasFairCycle(unanswered.stream()
                        .filter(edge -> owing.contains(edge.from()))
                        .toList());
    }

    /** Each way is a test that all steps of an endless run pass, from some point on. */
    private Stream<Predicate<Edge>> waysToStarve(int p) {
        Predicate<Edge> entersNone = edge -> edge.mover() != p || edge.deed() != Deed.ENTERS;
        return explorer.toy(p).daemon()
                ? Stream.of()
                : Stream.of(
                        edge -> explorer.waits(edge.from(), p) && !edge.served().contains(p),
                        entersNone.and(edge -> explorer.hasSectionAhead(edge.from(), p)),
                        entersNone.and(edge -> explorer.staysInOpenLoop(edge, p)));
    }

    /** The states from which every run goes round for ever and gets nowhere, each with whether it is a livelock. */
    Map<State, Boolean> spinningEnds() {
        Map<State, List<Edge>> arriving = byEnd(edges(edge -> true), Edge::to);
        Map<State, Boolean> ends = new HashMap<>();
        Set<State> judged = new HashSet<>();
        for (State state : explorer.graph().keySet()) {
            if (judged.contains(state)) {
                continue;
            }
            Set<State> future = reach(List.of(state), explorer.graph(), Edge::to);
            Set<State> past = reach(List.of(state), arriving, Edge::from);
            List<Edge> steps = future.stream()
                    .flatMap(at -> explorer.graph().get(at).stream())
                    .toList();
            judged.addAll(past);
            if (!steps.isEmpty() && past.containsAll(future)) {
                List<Integer> starving = explorer.ids()
                        .filter(p ->
                                waysToStarve(p).anyMatch(way -> steps.stream().allMatch(way)))
                        .toList();
                boolean stuck = explorer.ids()
                        .filter(p -> works(p, steps))
                        .allMatch(p -> !starving.isEmpty()
                                && (starving.contains(p) || explorer.toy(p).daemon()));
                future.stream().filter(at -> stuck).forEach(at -> ends.put(at, !starving.isEmpty()));
            }
        }
        return ends;
    }

    private static boolean works(int p, List<Edge> steps) {
        return steps.stream()
                .anyMatch(edge -> edge.served().contains(p)
                        || edge.mover() == p && (edge.deed() == Deed.ENTERS || edge.deed() == Deed.PUTS));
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
