package org.synclab.transport.internal.server;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.synclab.space.Lease;
import org.synclab.space.LocalSpace;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.space.Limits;

/** One connection's requests for tuples. When the connection ends they are withdrawn, and cost no tuple. */
public final class Searches {
    private static final Duration UNTIL_SETTLED = Duration.ofMillis(SpaceProtocol.FOREVER);

    private final Depot depot;
    private final Map<Long, Search> waiting = new HashMap<>();

    /** Where the result of a search goes. Exactly one method is called, unless the search is cancelled. */
    public interface Receiver {
        /** The matches, none for a miss or a time-out. What was taken must be confirmed or released. */
        void found(List<Lease> matches);

        /** The search was not possible. */
        void refused(Reply.Refused refusal);
    }

    /** Starts with none. */
    public Searches(Depot depot) {
        this.depot = depot;
    }

    /** Starts a search under a number that no waiting one has. */
    public void start(long id, Call.Find find, Receiver receiver) {
        LocalSpace space = depot.space(find.space());
        if (space == null) {
            receiver.refused((Reply.Refused) Outcome.NO_SUCH_SPACE.reply(depot.limits));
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
            receiver.refused(tooManyWaiters());
            return;
        }
        Search search = new Search(result, weight, find.timeout());
        waiting.put(id, search);
        result.whenComplete((matches, failure) -> depot.later(() -> {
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
    public int cancelAll() {
        List<Long> ids = List.copyOf(waiting.keySet());
        ids.forEach(this::cancel);
        return ids.size();
    }

    private Reply.Refused tooManyWaiters() {
        Limits limits = depot.limits;
        return new Reply.Refused(
                "too many calls wait: the limits are " + limits.waitersPerConnection() + " for a connection, "
                        + limits.waiters() + " in all, and " + depot.mostWaitingBytes() + " bytes of templates",
                false);
    }

    private static void abandon(CompletableFuture<List<Lease>> result) {
        if (!result.cancel(false)) {
            result.thenAccept(matches -> matches.forEach(Lease::release));
        }
    }

    private void deliver(CompletableFuture<List<Lease>> result, Receiver receiver) {
        if (result.isCompletedExceptionally()) {
            receiver.refused((Reply.Refused) Outcome.CLOSED.reply(depot.limits));
        } else {
            receiver.found(result.join());
        }
    }

    private final class Search {
        private final CompletableFuture<List<Lease>> result;
        private final long weight;
        private final Countdown timeout = new Countdown(depot.loop);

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
