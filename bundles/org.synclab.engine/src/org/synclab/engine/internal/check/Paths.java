package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Journal;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.World;
import org.synclab.trace.Choice;

/** Turns ways through the stored states back into choices, by taking their steps again. */
final class Paths {
    private final StateStore store;
    private final Walker walker;

    Paths(Search search) {
        store = search.store;
        walker = search.newWalker(true);
    }

    World worldAt(int state) {
        Packed bytes = bytesOf(state);
        return walker.goTo(bytes.bytes, 0, bytes.size);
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
        IntArrayList wanted = new IntArrayList();
        statesTo(state).forEach((int next) -> {
            Packed bytes = bytesOf(next);
            Packed.unpack(bytes.bytes, 0, bytes.size, wanted);
            addStep(store.parent(next), wanted::equals, choices);
        });
        return choices;
    }

    List<Choice> along(Graph graph, IntList edges) {
        List<Choice> choices = new ArrayList<>();
        edges.forEach((int edge) -> {
            int source = graph.source(edge);
            AtomicInteger visited = new AtomicInteger(graph.firstEdge(source));
            addStep(source, snapshot -> visited.getAndIncrement() == edge, choices);
        });
        return choices;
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

    private void addStep(int from, Predicate<IntArrayList> isWanted, List<Choice> choices) {
        worldAt(from);
        boolean missed = walker.forEachSuccessor(false, null, (step, snapshot, label) -> {
            if (!isWanted.test(snapshot)) {
                return true;
            }
            choices.addAll(walker.explain(step));
            return false;
        });
        if (missed) {
            throw new UncheckableException(
                    "a step gave another state when it was taken again, so some code is not deterministic");
        }
    }
}
