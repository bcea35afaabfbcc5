package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.synclab.engine.Progress;

/**
 * Finds weakly fair cycles on which a party starves. A component holds one just if each party that can move in all of its
 * states also moves inside it.
 */
final class FairCycles {
    private static final int NOBODY = -1;

    private final Graph graph;
    private final Limits limits;
    private final int[] movers;
    /** By label, the parties to whom fairness owes nothing more after such a step. */
    private final List<IntList> settled;

    private final BitSet onCycles = new BitSet();

    /** The state where a cycle begins, and its edges. */
    record Cycle(int start, IntList edges) {}

    FairCycles(Graph graph, Components all, Limits limits) {
        this.graph = graph;
        this.limits = limits;
        movers = graph.byLabel(label -> label.subjects(Label.MOVES).findFirst().orElse(NOBODY));
        settled = IntStream.range(0, graph.labels.size())
                .mapToObj(graph.labels::get)
                .<IntList>map(label -> IntArrayList.toList(
                        IntStream.concat(label.subjects(Label.MOVES), label.subjects(Label.tagOf(Progress.PUT_OFF)))))
                .toList();
        for (int component = 0; component < all.count(); component++) {
            if (all.isCyclic(component)) {
                IntStream.range(all.first(component), all.end(component)).forEach(at -> onCycles.set(all.member(at)));
            }
        }
    }

    /** The parties that might starve: those that ever wait or enter a section, if any run is endless. */
    IntStream candidates() {
        return IntStream.range(0, onCycles.isEmpty() ? 0 : graph.labels.size())
                .mapToObj(graph.labels::get)
                .flatMapToInt(label ->
                        IntStream.concat(label.subjects(Label.WAITS), label.subjects(Label.tagOf(Progress.ENTERED))))
                .distinct();
    }

    /** A cycle all through which the party is in one wait. */
    Optional<Cycle> waitingForEver(int party) {
        int[] waits = graph.byLabel(label -> label.count(Label.WAITS, party));
        int[] served = reporting(party, Progress.SERVED);
        int[] ended = reporting(party, Progress.ENDED);
        int[] finite = graph.byLabel(label -> label.count(Label.FINITE, 0));
        Components components = new Components(
                graph,
                state -> onCycles.get(state) && waits[graph.stateLabel(state)] > 0,
                edge -> served[graph.label(edge)] + ended[graph.label(edge)] + finite[graph.label(edge)] == 0,
                limits);
        return nearestFair(components, component -> true);
    }

    /** A cycle on which the party never enters a section, though from each of its states it still could. */
    Optional<Cycle> neverEntering(int party) {
        int[] entered = reporting(party, Progress.ENTERED);
        if (IntStream.of(entered).sum() == 0) {
            return Optional.empty();
        }
        int[] waits = graph.byLabel(label -> label.count(Label.WAITS, party));
        int[] ended = reporting(party, Progress.ENDED);
        Components components = new Components(
                graph, state -> true, edge -> entered[graph.label(edge)] + ended[graph.label(edge)] == 0, limits);
        BitSet couldEnter = new BitSet();
        for (int component = 0; component < components.count(); component++) {
            for (int at = components.first(component);
                    at < components.end(component) && !couldEnter.get(component);
                    at++) {
                int state = components.member(at);
                for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
                    int next = ended[graph.label(edge)] > 0 ? Components.NONE : components.of(graph.target(edge));
                    if (entered[graph.label(edge)] > 0 || next != Components.NONE && couldEnter.get(next)) {
                        couldEnter.set(component);
                    }
                }
            }
        }
        return nearestFair(components, component -> {
            // Somebody who has not been spawned yet cannot starve.
            int state = components.member(components.first(component));
            return couldEnter.get(component) && (waits[graph.stateLabel(state)] > 0 || canMove(party, state));
        });
    }

    private int[] reporting(int party, Progress progress) {
        return graph.byLabel(label -> label.count(Label.tagOf(progress), party));
    }

    private Optional<Cycle> nearestFair(Components components, IntPredicate eligible) {
        int nearest = Integer.MAX_VALUE;
        for (int component = 0; component < components.count(); component++) {
            limits.poll(component);
            if (components.isCyclic(component) && eligible.test(component) && isFair(components, component)) {
                for (int at = components.first(component); at < components.end(component); at++) {
                    nearest = Math.min(nearest, components.member(at));
                }
            }
        }
        return nearest == Integer.MAX_VALUE ? Optional.empty() : Optional.of(cycleFrom(nearest, components));
    }

    private boolean isFair(Components components, int component) {
        IntSet owed = enabledIn(components.member(components.first(component)));
        for (int at = components.first(component); at < components.end(component) && !owed.isEmpty(); at++) {
            int state = components.member(at);
            owed.removeIf((int party) -> !canMove(party, state));
            for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
                if (components.isInner(state, edge)) {
                    settled.get(graph.label(edge)).forEach((int party) -> owed.remove(party));
                }
            }
        }
        return owed.isEmpty();
    }

    /** Walks to the nearest step that settles what fairness still owes, again and again, and then back. */
    private Cycle cycleFrom(int start, Components components) {
        IntSet owed = enabledIn(start);
        IntArrayList edges = new IntArrayList();
        int state = start;
        while (!owed.isEmpty() || state != start || edges.isEmpty()) {
            IntList leg = graph.path(
                    state,
                    components::isInner,
                    (source, edge) -> owed.isEmpty()
                            ? graph.target(edge) == start
                            : owed.intStream().anyMatch(party -> settles(edge, party)));
            edges.addAll(leg);
            int last = leg.getInt(leg.size() - 1);
            owed.removeIf((int party) -> settles(last, party));
            state = graph.target(last);
        }
        return new Cycle(start, edges);
    }

    private boolean settles(int edge, int party) {
        return settled.get(graph.label(edge)).contains(party) || !canMove(party, graph.target(edge));
    }

    private IntSet enabledIn(int state) {
        return IntOpenHashSet.toSet(IntStream.range(graph.firstEdge(state), graph.endEdge(state))
                .map(this::mover)
                .filter(party -> party != NOBODY));
    }

    private boolean canMove(int party, int state) {
        for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
            if (mover(edge) == party) {
                return true;
            }
        }
        return false;
    }

    private int mover(int edge) {
        return movers[graph.label(edge)];
    }
}
