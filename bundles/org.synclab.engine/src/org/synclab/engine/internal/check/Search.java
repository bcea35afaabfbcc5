package org.synclab.engine.internal.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Driver;
import org.synclab.engine.Interner;
import org.synclab.engine.Reduction;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.trace.MemoryGauge;

/** The breadth-first search. Threads expand states, and this one alone stores their successors, in order. */
final class Search {
    private static final int SLICE = 128;

    private static final long NANOS_BETWEEN_LOOKS = 100_000_000;

    final StateStore store = new StateStore();
    final Interner<Label> labels = new Interner<>();
    final Map<String, Integer> violations = new LinkedHashMap<>();

    /** The states where a run finishes or deadlocks. */
    final BitSet ends = new BitSet();

    final int[] probed;
    int deadlock = StateStore.ABSENT;
    long transitions;

    /** Whether each step led one further from the start, so that there is no cycle. */
    boolean isLayered = true;

    /** Null once it has outgrown its allowance, or the heap. */
    @Nullable
    Graph graph = new Graph(labels);

    private final Function<Driver, World> worlds;
    private final Query query;
    private final List<Reduction> reductions;
    private final Cutoff limits;
    private final Edges wanted;

    private final BitSet openProbes = new BitSet();
    private int expanded;
    private int usedReductions;
    /** The first state that is further from the start than the one being expanded. */
    private int nextLayer;

    /** Which edges a search is to keep in its graph. */
    enum Edges {
        NONE(0),
        /** All while they are few. Otherwise it is repeated if they are needed. */
        IF_CHEAP(16_000_000),

        ALL(Integer.MAX_VALUE);

        final int atMost;

        Edges(int atMost) {
            this.atMost = atMost;
        }
    }

    Search(Function<Driver, World> worlds, Query query, List<Reduction> reductions, Cutoff limits, Edges wanted) {
        this.worlds = worlds;
        this.query = query;
        this.reductions = reductions;
        this.limits = limits;
        this.wanted = wanted;
        probed = new int[query.probes().size()];
        Arrays.fill(probed, StateStore.ABSENT);
        openProbes.set(0, probed.length);
        store.addRoot();
    }

    /** The root is no state of the scenario. */
    int states() {
        return store.size() - 1;
    }

    /** The reductions that have changed something. */
    List<Reduction> used() {
        return IntStream.range(0, reductions.size())
                .filter(i -> (usedReductions >> i & 1) == 1)
                .mapToObj(reductions::get)
                .toList();
    }

    Walker newWalker(boolean explains) {
        return new Walker(worlds, query, reductions, labels, explains);
    }

    Stop run(Watcher watcher) {
        Stop stop;
        try (Pipeline pipeline = new Pipeline(query, limits, () -> newWalker(false))) {
            stop = explore(pipeline, watcher);
        } catch (OutOfMemoryError full) {
            stop = Stop.MEMORY;
        }
        if (stop == Stop.MEMORY) {
            graph = null;
        }
        return stop;
    }

    private Stop explore(Pipeline pipeline, Watcher watcher) {
        MemoryGauge memory = new MemoryGauge();
        long nextLook = System.nanoTime() + NANOS_BETWEEN_LOOKS;
        int handedOut = 0;
        while (expanded < store.size()) {
            while (pipeline.hasRoom() && (pipeline.isEmpty() || handedOut + SLICE <= store.size())) {
                int from = handedOut;
                handedOut = Math.min(store.size(), from + SLICE);
                pipeline.add(loader(from, handedOut), true);
            }
            Slice slice = pipeline.next();
            Stop stop = takeIn(slice);
            if (stop != null) {
                return stop == Stop.FOUND && expanded == store.size() ? Stop.EXHAUSTED : stop;
            }
            if (expanded < slice.end) {
                pipeline.add(loader(expanded, slice.end), false);
            }
            pipeline.recycle(slice);
            if (expanded < store.size() && limits.reached() instanceof Stop limit) {
                return limit;
            }
            if (System.nanoTime() > nextLook) {
                if (memory.isLow()) {
                    return Stop.MEMORY;
                }
                nextLook = System.nanoTime() + NANOS_BETWEEN_LOOKS;
                watcher.progress(
                        String.format(Locale.ROOT, "%,d states, %,d to expand", states(), store.size() - expanded),
                        Double.NaN);
            }
        }
        return Stop.EXHAUSTED;
    }

    private Consumer<Slice> loader(int from, int to) {
        return slice -> slice.load(store, from, to, openProbes, graph != null);
    }

    private @Nullable Stop takeIn(Slice slice) {
        int[] successors = slice.successors.elements();
        byte[] bytes = slice.packed.bytes;
        int next = 0;
        store.warm(slice.hashes);
        for (int i = 0; i < slice.expanded.size(); i += 2) {
            Slice.Remark remark =
                    !slice.remarks.isEmpty() && slice.remarks.element().state() == expanded
                            ? slice.remarks.remove()
                            : null;
            usedReductions |= slice.used.getInt(i / 2);
            boolean found = remark != null && note(remark);
            if (remark != null && remark.tooWide()) {
                return limits.reached() instanceof Stop stop ? stop : Stop.BRANCHING;
            }
            Graph edges = graph;
            nextLayer = expanded == nextLayer ? store.size() : nextLayer;
            for (int end = slice.expanded.getInt(i + 1); next < end; next++) {
                int hash = slice.hashes.getInt(next);
                int from = next == 0 ? 0 : successors[2 * next - 1];
                int to = successors[2 * next + 1];
                int target = store.find(hash, bytes, from, to);
                if (target == StateStore.ABSENT) {
                    if (states() >= query.maxStates()) {
                        return Stop.STATE_LIMIT;
                    }
                    target = store.add(hash, bytes, from, to, expanded);
                }
                transitions += expanded == 0 ? 0 : 1;
                isLayered &= target >= nextLayer;
                if (edges != null) {
                    edges.addEdge(target, successors[2 * next]);
                }
            }
            if (edges != null) {
                edges.addState(slice.expanded.getInt(i));
                graph = edges.edges() > wanted.atMost ? null : edges;
            }
            expanded++;
            if ((found || limits.isOvertaken(states())) && !query.keepGoing()) {
                return Stop.FOUND;
            }
        }
        return null;
    }

    /** Takes a state for an end that the search went on from. Those that are nearer than it stay the first of their sort. */
    void noteEnd(int state, boolean deadlocks, Paths paths) {
        ends.set(state);
        deadlock = deadlocks && isBefore(state, deadlock) ? state : deadlock;
        BitSet open = new BitSet();
        IntStream.range(0, probed.length)
                .filter(probe -> isBefore(state, probed[probe]))
                .forEach(open::set);
        if (!open.isEmpty() && paths.probeEnd(state, open) instanceof BitSet hits) {
            hits.stream().forEach(probe -> probed[probe] = state);
        }
    }

    private static boolean isBefore(int state, int known) {
        return known == StateStore.ABSENT || state < known;
    }

    /** Keeps the first state of each sort, and says whether this one is a violation or a deadlock. */
    private boolean note(Slice.Remark remark) {
        int state = remark.state();
        remark.violations().forEach(violation -> violations.putIfAbsent(violation.name(), state));
        ends.set(state, remark.over());
        if (remark.deadlock() && deadlock == StateStore.ABSENT) {
            deadlock = state;
        }
        remark.probes().stream().filter(openProbes::get).forEach(probe -> probed[probe] = state);
        openProbes.andNot(remark.probes());
        return remark.deadlock() || !remark.violations().isEmpty();
    }
}
