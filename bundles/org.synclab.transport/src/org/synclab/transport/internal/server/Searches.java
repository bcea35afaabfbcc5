package org.synclab.transport.internal.server;

import io.netty.channel.EventLoop;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.synclab.space.Lease;
import org.synclab.space.LocalSpace;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.internal.wire.TupleCodec;

/** One connection's requests for tuples. When the connection ends they are withdrawn, and cost no tuple. */
final class Searches {
    private static final Duration UNTIL_SETTLED = Duration.ofMillis(SpaceProtocol.FOREVER);

    private final Depot depot;
    private final EventLoop loop;
    private final Map<Long, Search> waiting = new HashMap<>();

    /** Where the result of a search goes. Exactly one method is called, unless the search is cancelled. */
    interface Receiver {
        /** The matches, none for a miss or a time-out. What was taken must be confirmed or released. */
        void found(List<Lease> matches);

        /** The search was not possible. */
        void refused(Outcome outcome);
    }

    /** Starts with none. */
    Searches(Depot depot, EventLoop loop) {
        this.loop = loop;
        this.depot = depot;
    }

    /** Starts a search under a number that no waiting one has. */
    void start(long id, Call.Find find, Receiver receiver) {
        LocalSpace space = depot.spaces.find(find.space());
        if (space == null) {
            receiver.refused(depot.spaces.whyNot(find.space()));
            return;
        }
        CompletableFuture<List<Lease>> result =
                space.as(find.caller()).submit(find.operation(), find.template(), UNTIL_SETTLED);
        if (result.isDone()) {
            deliver(result, receiver);
            return;
        }
        long weight = TupleCodec.weight(find.template());
        if (waiting.size() >= depot.limits.waitersPerConnection() || !depot.admitWaiter(weight)) {
            abandon(result);
            receiver.refused(Outcome.TOO_MANY_WAITERS);
            return;
        }
        Search search = new Search(result, weight, find.timeout());
        waiting.put(id, search);
        result.whenComplete((matches, failure) -> depot.later(loop, () -> {
            if (waiting.remove(id, search)) {
                search.end();
                deliver(result, receiver);
            }
        }));
    }

    /** Whether a search of this number waits. */
    boolean has(long id) {
        return waiting.containsKey(id);
    }

    /** Withdraws a search if it still waits. */
    void cancel(long id) {
        Search search = waiting.remove(id);
        if (search != null) {
            search.end();
            abandon(search.result);
        }
    }

    /** Withdraws all searches, and says how many there were. */
    int cancelAll() {
        List<Long> ids = List.copyOf(waiting.keySet());
        ids.forEach(this::cancel);
        return ids.size();
    }

    private static void abandon(CompletableFuture<List<Lease>> result) {
        if (!result.cancel(false)) {
            result.thenAccept(matches -> matches.forEach(Lease::release));
        }
    }

    private static void deliver(CompletableFuture<List<Lease>> result, Receiver receiver) {
        if (result.isCompletedExceptionally()) {
            receiver.refused(Outcome.CLOSED);
        } else {
            receiver.found(result.join());
        }
    }

    private final class Search {
        private final CompletableFuture<List<Lease>> result;
        private final long weight;
        private final Countdown timeout = new Countdown(depot, loop);

        Search(CompletableFuture<List<Lease>> result, long weight, long millis) {
            this.result = result;
            this.weight = weight;
            timeout.start(millis, () -> result.complete(List.of()));
        }

        void end() {
            timeout.stop();
            depot.dismissWaiter(weight);
        }
    }
}
