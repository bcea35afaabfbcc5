package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    private final Cutoff limits;
    private final int[] movers;
    private final int[] finite;
    /** By label, the parties to whom fairness owes nothing more after such a step. */
    private final List<IntList> settled;

    private final BitSet onCycles = new BitSet();

    /** The state where a cycle begins, and its edges. */
    record Cycle(int start, IntList edges) {}

    FairCycles(Graph graph, Components all, Cutoff limits) {
        this.graph = graph;
        this.limits = limits;
        movers = graph.byLabel(label -> label.subjects(Label.MOVES).findFirst().orElse(NOBODY));
        finite = graph.byLabel(label -> label.count(Label.FINITE, 0));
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

    /** For each party that awaits something on some cycle, all that it awaits there. */
    Map<Integer, Set<Progress>> candidates() {
        Map<Integer, Set<Progress>> candidates = new HashMap<>();
        onCycles.stream().map(graph::stateLabel).collect(BitSet::new, BitSet::set, BitSet::or).stream()
                .mapToObj(graph.labels::get)
                .forEach(label -> label.forEachProgress((awaited, party) -> candidates
                        .computeIfAbsent(party, first -> EnumSet.noneOf(Progress.class))
                        .add(awaited)));
        return candidates;
    }

    /** A cycle all through which the party awaits that progress in vain. */
    Optional<Cycle> without(Progress awaited, int party) {
        int[] named = reporting(party, awaited);
        int[] ended = reporting(party, Progress.ENDED);
        return nearestFair(new Components(
                graph,
                state -> onCycles.get(state) && named[graph.stateLabel(state)] > 0,
                edge -> named[graph.label(edge)] + ended[graph.label(edge)] + finite[graph.label(edge)] == 0,
                limits));
    }

    /** The components in which a run that keeps to those states may stay for ever. */
    Components within(IntPredicate states) {
        return new Components(graph, states.and(onCycles::get), edge -> finite[graph.label(edge)] == 0, limits);
    }

    /** The states that lie on a fair cycle inside their component. */
    BitSet fairStates(Components components) {
        BitSet fair = new BitSet();
        for (int component = 0; component < components.count(); component++) {
            limits.poll(component);
            if (components.isCyclic(component) && isFair(components, component)) {
                components.members(component).forEach(fair::set);
            }
        }
        return fair;
    }

    private int[] reporting(int party, Progress progress) {
        return graph.byLabel(label -> label.count(Label.tagOf(progress), party));
    }

    private Optional<Cycle> nearestFair(Components components) {
        int nearest = fairStates(components).nextSetBit(0);
        return nearest < 0 ? Optional.empty() : Optional.of(cycleFrom(nearest, components));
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
    Cycle cycleFrom(int start, Components components) {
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
