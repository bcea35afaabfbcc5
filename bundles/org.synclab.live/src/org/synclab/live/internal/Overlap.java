package org.synclab.live.internal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.synclab.engine.Replay;
import org.synclab.engine.Run;
import org.synclab.network.NetworkModel;
import org.synclab.network.Protocol;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Outcome;
import org.synclab.trace.Sentence;
import org.synclab.trace.Trace;

/**
 * Finds the moment, among all that a run's causal order allows, at which the most sites are in sections. Such a moment is a
 * set of steps closed under "happened before" with the most entries less leaves: a maximum closure, found by matching each
 * entry with a leave in its past.
 */
final class Overlap {
    private static final int NONE = -1;

    private final Trace trace;
    private final Protocol protocol;

    /** For each step, its entries less its leaves. */
    private final int[] gain;

    /** Edge 2i leads from a step to one right before it, and is always open; 2i + 1 leads back, and is open while flow passes. */
    private final IntArrayList targets = new IntArrayList();

    private final IntArrayList nextEdges = new IntArrayList();
    private final int[] firstEdges;
    private final BitSet closure = new BitSet();

    private Overlap(Trace trace, Protocol protocol) {
        this.protocol = protocol;
        this.trace = trace;
        gain = new int[trace.steps().size()];
        firstEdges = new int[gain.length];
        Arrays.fill(firstEdges, NONE);
    }

    /** The run as it is, unless another order of its steps shows a violation. */
    static Run worstOrder(Run run, NetworkModel model) {
        Ending ending = run.trace().ending();
        try {
            return ending.outcome() == Outcome.VIOLATION ? run : reorder(run, model);
        } catch (OutOfMemoryError e) {
            // The search takes about as much memory as the trace, which is worth more.
            List<String> details = new ArrayList<>(ending.details());
            details.add("sections were judged on the merged order only, as there was no memory to try others");
            return explained(run, details);
        }
    }

    private static Run reorder(Run run, NetworkModel model) {
        Trace trace = run.trace();
        Overlap overlap = new Overlap(trace, model.protocol());
        if (!overlap.findWorseMoment()) {
            return run;
        }
        Replay replay = new Replay(model, trace.origin());
        boolean fits = true;
        for (int step = 0; fits && step >= 0; step = overlap.closure.nextSetBit(step + 1)) {
            fits = replay.take(trace.steps().get(step), trace.steps().time(step));
        }
        Run reordered = replay.result("");
        if (reordered.trace().ending().outcome() != Outcome.VIOLATION) {
            return run;
        }
        return explained(
                reordered,
                List.of("no message orders these sections, so they are merged to overlap, whatever the clocks showed"));
    }

    private static Run explained(Run run, List<String> details) {
        Ending ending = run.trace().ending();
        return new Run(
                run.trace()
                        .endingIn(ending.explained(
                                Stream.concat(
                                                Stream.of(ending.sentences().getFirst()),
                                                details.stream().map(Sentence::of))
                                        .toList(),
                                null)),
                run.world());
    }

    private boolean findWorseMoment() {
        int seen = link();
        int[] unmatched = gain.clone();
        int[] flow = new int[targets.size() / 2];
        closure.set(0);
        for (int step = 1; step < gain.length; step++) {
            if (gain[step] > 0) {
                match(step, unmatched, flow);
            }
        }
        return closure.stream().map(step -> gain[step]).sum() > seen;
    }

    /** Builds the causal order, and returns the most that were inside at once in the merged order. */
    private int link() {
        Events events = trace.events();
        int barrier = 0;
        // The latest step of each site that has had one since the barrier.
        Int2IntOpenHashMap latest = new Int2IntOpenHashMap();
        BitSet inside = new BitSet();
        int count = 0;
        int most = 0;
        for (int step = 0; step < gain.length; step++) {
            String actor = trace.steps().get(step).actor();
            int end = step + 1 < gain.length ? trace.steps().firstEvent(step + 1) : events.size();

            int site = protocol.siteNamed(actor);
            addEdge(step, latest.getOrDefault(site, barrier));
            if (site != 0) {
                latest.put(site, step);
            } else {
                // A fault, or a prompt that waited for a quiet network, follows all before it and precedes all after.
                for (int earlier : latest.values().toIntArray()) {
                    addEdge(step, earlier);
                }
                latest = new Int2IntOpenHashMap();
                barrier = step;
            }
            for (int event = trace.steps().firstEvent(step); event < end; event++) {
                EventKind kind = events.kind(event);
                if (events.cause(event) != Event.NONE) {
                    addEdge(step, events.step(events.cause(event)));
                }
                if (kind == EventKind.ENTER || kind == EventKind.LEAVE || kind == EventKind.CRASH) {
                    int lifeline = events.lifeline(event);
                    gain[step] += (kind == EventKind.ENTER ? 1 : 0) - (inside.get(lifeline) ? 1 : 0);
                    inside.set(lifeline, kind == EventKind.ENTER);
                }
            }
            count += gain[step];
            most = Math.max(most, count);
        }
        return most;
    }

    private void addEdge(int step, int earlier) {
        for (int from : new int[] {step, earlier}) {
            targets.add(step + earlier - from);
            nextEdges.add(firstEdges[from]);
            firstEdges[from] = targets.size() - 1;
        }
    }

    /** Looks for an augmenting path to a free leave. If there is none, all that was reached belongs to the closure. */
    private void match(int entry, int[] unmatched, int[] flow) {
        Int2IntOpenHashMap arrivals = new Int2IntOpenHashMap();
        IntArrayList reached = IntArrayList.of(entry);
        arrivals.put(entry, NONE);
        for (int i = 0; i < reached.size(); i++) {
            int step = reached.getInt(i);
            if (unmatched[step] < 0) {
                unmatched[step]++;
                for (int edge = arrivals.get(step); edge != NONE; edge = arrivals.get(targets.getInt(edge ^ 1))) {
                    flow[edge / 2] += edge % 2 == 0 ? 1 : -1;
                }
                return;
            }
            for (int edge = firstEdges[step]; edge != NONE; edge = nextEdges.getInt(edge)) {
                int target = targets.getInt(edge);
                if ((edge % 2 == 0 || flow[edge / 2] > 0) && !closure.get(target) && !arrivals.containsKey(target)) {
                    arrivals.put(target, edge);
                    reached.add(target);
                }
            }
        }
        reached.forEach((int step) -> closure.set(step));
    }
}
