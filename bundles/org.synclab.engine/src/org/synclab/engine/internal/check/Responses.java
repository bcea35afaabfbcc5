package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.synclab.engine.World;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.trace.Choice;

/**
 * Finds fair runs on which a {@linkplain Query.Response response} is called for and never given. From the call on, such a run
 * keeps to the states without the answer, and there it ends or goes round a fair cycle.
 */
record Responses(Graph graph, FairCycles cycles, Paths paths, Cutoff limits) {
    private static final int UNSEEN = -2;
    private static final int SOURCE = -1;

    /** A run for each response that fails, by its index. */
    Map<Integer, Findings.Letdown> letdowns(List<Query.Response> responses) {
        Map<Integer, Findings.Letdown> letdowns = new HashMap<>();
        for (int i = 0; i < responses.size(); i++) {
            int index = i;
            letdown(responses.get(i)).ifPresent(letdown -> letdowns.put(index, letdown));
        }
        return letdowns;
    }

    private Optional<Findings.Letdown> letdown(Query.Response response) {
        BitSet unanswered = new BitSet();
        BitSet calls = new BitSet();
        // The root's successors are the first states, and get the next numbers.
        int starts = graph.states() == 0
                ? 0
                : IntStream.range(0, graph.endEdge(0)).map(graph::target).max().orElse(0);
        for (int state = 1; state < graph.states(); state++) {
            limits.poll(state);
            World world = paths.worldAt(state);
            if (!response.answer().test(world, paths::figure)) {
                unanswered.set(state);
                calls.set(state, response.isCalledFor(world, paths::figure, state <= starts));
            }
        }
        Components components = cycles.within(unanswered::get);
        BitSet lasting = cycles.fairStates(components);
        unanswered.stream()
                .filter(state -> graph.firstEdge(state) == graph.endEdge(state))
                .forEach(lasting::set);

        // What one call reaches in vain, another would too, so each state is visited once.
        int[] arrivals = new int[graph.states()];
        Arrays.fill(arrivals, UNSEEN);
        for (int call = calls.nextSetBit(0); call >= 0; call = calls.nextSetBit(call + 1)) {
            int last = arrivals[call] == UNSEEN ? nearest(call, unanswered, lasting, arrivals) : UNSEEN;
            if (last != UNSEEN) {
                IntList way = last == call
                        ? new IntArrayList()
                        : graph.pathEndingIn(arrivals[last], state -> arrivals[state]);
                List<Choice> run = paths.to(call);
                run.addAll(paths.along(graph, way));
                int cycleStart = run.size();
                if (graph.firstEdge(last) < graph.endEdge(last)) {
                    run.addAll(paths.along(
                            graph, cycles.cycleFrom(last, components).edges()));
                }
                return Optional.of(new Findings.Letdown(run, cycleStart));
            }
        }
        return Optional.empty();
    }

    private int nearest(int from, BitSet allowed, BitSet goals, int[] arrivals) {
        IntArrayFIFOQueue queue = new IntArrayFIFOQueue();
        arrivals[from] = SOURCE;
        queue.enqueue(from);
        while (!queue.isEmpty()) {
            int state = queue.dequeueInt();
            limits.poll(state);
            if (goals.get(state)) {
                return state;
            }
            for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
                int target = graph.target(edge);
                if (allowed.get(target) && arrivals[target] == UNSEEN) {
                    arrivals[target] = edge;
                    queue.enqueue(target);
                }
            }
        }
        return UNSEEN;
    }
}
