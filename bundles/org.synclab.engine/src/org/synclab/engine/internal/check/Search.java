package org.synclab.engine.internal.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Driver;
import org.synclab.engine.Interner;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.engine.internal.MemoryGauge;

/** The breadth-first search. Threads expand a batch of states against a store that stands still; one then takes in the results. */
final class Search {
    private static final int SLICE = 128;
    private static final int SLICES = 64;
    private static final long NANOS_BETWEEN_REPORTS = 200_000_000;

    final StateStore store = new StateStore();
    final Interner<Label> labels = new Interner<>();
    final Map<String, Integer> violations = new LinkedHashMap<>();

    /** The states where a run finishes or deadlocks. */
    final BitSet ends = new BitSet();

    final int[] probed;
    int deadlock = StateStore.ABSENT;
    long transitions;

    /** Null once it has outgrown its allowance, or the heap. */
    @Nullable
    Graph graph = new Graph(labels);

    private final Function<Driver, World> worlds;
    private final Query query;
    private final Limits limits;
    private final int maxEdges;
    private final BitSet openProbes = new BitSet();
    private final List<Slice> slices = Stream.generate(Slice::new).limit(SLICES).collect(Collectors.toList());
    private int expanded;

    Search(Function<Driver, World> worlds, Query query, Limits limits, int maxEdges) {
        this.worlds = worlds;
        this.query = query;
        this.limits = limits;
        this.maxEdges = maxEdges;
        probed = new int[query.probes().size()];
        Arrays.fill(probed, StateStore.ABSENT);
        openProbes.set(0, probed.length);
        store.addRoot();
    }

    /** The root is no state of the scenario. */
    int states() {
        return store.size() - 1;
    }

    Walker newWalker(boolean explains) {
        return new Walker(worlds, query, store, labels, explains);
    }

    Stop run(Watcher watcher) {
        Stop stop;
        try (ExecutorService pool = Executors.newCachedThreadPool(
                Thread.ofPlatform().daemon().name("check-", 1).factory())) {
            stop = explore(pool, watcher);
        } catch (OutOfMemoryError full) {
            stop = Stop.MEMORY;
        }
        slices.clear();
        if (stop == Stop.MEMORY) {
            graph = null;
        }
        return stop;
    }

    private Stop explore(ExecutorService pool, Watcher watcher) {
        List<Walker> walkers =
                Stream.generate(() -> newWalker(false)).limit(query.threads()).toList();
        MemoryGauge memory = new MemoryGauge();
        long nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
        while (expanded < store.size()) {
            Stop stop = memory.isLow() ? Stop.MEMORY : limits.reached();
            List<Slice> batch = stop == null ? expand(pool, walkers) : List.of();
            // A slice that ended early leaves a gap, and what follows the gap is expanded again.
            for (int i = 0; stop == null && i < batch.size() && batch.get(i).first == expanded; i++) {
                stop = takeIn(batch.get(i));
            }
            if (stop != null) {
                return stop == Stop.FOUND && expanded == store.size() ? Stop.EXHAUSTED : stop;
            }
            if (System.nanoTime() > nextReport) {
                nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
                watcher.progress(
                        String.format(Locale.ROOT, "%,d states, %,d to expand", states(), store.size() - expanded),
                        Double.NaN);
            }
        }
        return Stop.EXHAUSTED;
    }

    private List<Slice> expand(ExecutorService pool, List<Walker> walkers) {
        List<Slice> batch = slices.subList(0, Math.min(SLICES, Math.ceilDiv(store.size() - expanded, SLICE)));
        for (int i = 0; i < batch.size(); i++) {
            batch.get(i).first = expanded + i * SLICE;
            batch.get(i).end = Math.min(store.size(), expanded + (i + 1) * SLICE);
        }
        AtomicInteger next = new AtomicInteger();
        Consumer<Walker> work = walker -> {
            walker.labeller.listen(graph != null);
            for (int i = next.getAndIncrement(); i < batch.size(); i = next.getAndIncrement()) {
                Slice slice = batch.get(i);
                slice.fill(walker, store, query, openProbes, limits);
                if (slice.states.size() < 2 * (slice.end - slice.first)) {
                    next.set(batch.size());
                }
            }
        };
        List<CompletableFuture<?>> helpers = new ArrayList<>();
        for (Walker walker : walkers.subList(1, Math.min(walkers.size(), batch.size()))) {
            helpers.add(CompletableFuture.runAsync(() -> work.accept(walker), pool));
        }
        work.accept(walkers.getFirst());
        helpers.forEach(Search::await);
        return batch;
    }

    private static void await(CompletableFuture<?> helper) {
        try {
            helper.join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private @Nullable Stop takeIn(Slice slice) {
        int[] successors = slice.successors.elements();
        byte[] bytes = slice.packed.bytes;
        int at = 0;
        int unknown = 0;
        slice.warm(store);
        for (int i = 0; i < slice.states.size(); i += 2) {
            Slice.Remark remark =
                    !slice.remarks.isEmpty() && slice.remarks.element().state() == expanded
                            ? slice.remarks.remove()
                            : null;
            boolean found = remark != null && note(remark);
            if (remark != null && remark.tooWide()) {
                return limits.reached() instanceof Stop stop ? stop : Stop.BRANCHING;
            }
            Graph edges = graph;
            for (int end = slice.states.getInt(i + 1); at < end; ) {
                int from = at == 0 ? 0 : successors[at - 1];
                int label = successors[at++];
                int target = successors[at++];
                int to = successors[at++];
                if (target == Slice.NEW) {
                    int hash = slice.hashes.getInt(unknown++);
                    target = store.find(hash, bytes, from, to);
                    if (target == StateStore.ABSENT) {
                        if (states() >= query.maxStates()) {
                            return Stop.STATE_LIMIT;
                        }
                        target = store.add(hash, bytes, from, to, expanded);
                    }
                }
                transitions += expanded == 0 ? 0 : 1;
                if (edges != null) {
                    edges.addEdge(target, label);
                }
            }
            if (edges != null) {
                edges.addState(slice.states.getInt(i));
                graph = edges.edges() > maxEdges ? null : edges;
            }
            expanded++;
            if (found && !query.keepGoing()) {
                return Stop.FOUND;
            }
        }
        return null;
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
