package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Interner;
import org.synclab.engine.Journal;
import org.synclab.engine.Reduction;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.World;
import org.synclab.trace.Choice;

/** Turns ways through the stored states back into choices, by taking their steps again. */
final class Paths {
    private final StateStore store;
    private final Interner<Label> labels;
    private final Walker walker;
    private final boolean withParties;
    private final Trail trail;

    /** Which states the choices lead through. */
    enum Trail {
        /** The real ones, which do what the stored ones do. */
        REAL,
        /** The real ones, which may not. Then it throws a {@link Reduction.Misfit}. */
        REAL_IF_POSSIBLE,
        /** The stored ones, so that a choice may only be similar to a real one. */
        STORED
    }

    Paths(Search search, boolean withParties, Trail trail) {
        this.trail = trail;
        this.withParties = withParties;
        store = search.store;
        labels = search.labels;
        walker = search.newWalker(true);
    }

    World worldAt(int state) {
        Packed bytes = bytesOf(state);
        return walker.goTo(bytes.bytes, 0, bytes.size);
    }

    /** A counted figure in the state that was last gone to. */
    long figure(String name) {
        return walker.labeller.figure(name);
    }

    /** Those of the open probes that hold in the state if a run ends there, or null if none does. */
    @Nullable
    BitSet probeEnd(int state, BitSet open) {
        worldAt(state);
        return walker.probe(open, true);
    }

    /** The states on a shortest way from the root to this one, without the root. */
    IntList statesTo(int state) {
        IntArrayList states = new IntArrayList();
        for (int at = state; at != 0; at = store.parent(at)) {
            states.add(at);
        }
        IntArrays.reverse(states.elements(), 0, states.size());
        return states;
    }

    /** A shortest run to the state. */
    List<Choice> to(int state) {
        List<Choice> choices = new ArrayList<>();
        worldAt(0);
        statesTo(state).forEach((int next) -> {
            IntList wanted = snapshotOf(next);
            follow(wanted, label -> true, choices);
        });
        return choices;
    }

    /** A run along edges that follow one another. */
    List<Choice> along(Graph graph, IntList edges) {
        List<Choice> choices = new ArrayList<>();
        if (!edges.isEmpty()) {
            worldAt(graph.source(edges.getInt(0)));
        }
        edges.forEach((int edge) -> {
            IntList wanted = snapshotOf(graph.target(edge));
            Label wantedLabel = graph.labels.get(graph.label(edge));
            follow(wanted, label -> isAlike(labels.get(label), wantedLabel), choices);
        });
        return choices;
    }

    /** Parties are compared only where fairness is at stake, since a normalised state may have renamed them. */
    private boolean isAlike(Label label, Label other) {
        return withParties ? label.equals(other) : label.counts().equals(other.counts());
    }

    /** What a run has counted. */
    Map<String, Integer> figuresAfter(List<Choice> run) {
        Map<String, Integer> counts = new HashMap<>();
        walker.after(run, new Journal() {
            @Override
            public void count(String figure) {
                counts.merge(figure, 1, Integer::sum);
            }
        });
        return counts;
    }

    private Packed bytesOf(int state) {
        Packed bytes = new Packed();
        store.copy(state, bytes);
        return bytes;
    }

    private IntList snapshotOf(int state) {
        Packed bytes = bytesOf(state);
        IntArrayList snapshot = new IntArrayList();
        Packed.unpack(bytes.bytes, 0, bytes.size, snapshot);
        return snapshot;
    }

    /** Goes on to the real state behind the first successor that is wanted, so that the choices name who really moves. */
    private void follow(IntList wanted, IntPredicate isWanted, List<Choice> choices) {
        boolean missed = walker.forEachSuccessor(
                withParties, (snapshot, label) -> !(snapshot.equals(wanted) && isWanted.test(label)));
        if (missed && trail == Trail.REAL_IF_POSSIBLE) {
            throw new Reduction.Misfit();
        }
        if (missed) {
            throw new UncheckableException(
                    "a step gave another state when it was taken again, so some code is not deterministic");
        }
        choices.addAll(walker.explain());
        walker.goTo(trail == Trail.STORED ? wanted : walker.realSuccessor());
    }
}
