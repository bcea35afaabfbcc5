package org.synclab.transport.internal.client;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Envelope;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;

/** The calls that have no reply yet, in their order. Guarded by the connection's lock. */
final class Backlog {
    private final Map<Long, Exchange> open = new LinkedHashMap<>();
    private final List<Exchange> unsent = new ArrayList<>();
    private long lastId;
    private long lastChange;

    /** Numbers a call and queues it. If it is a change, it is made from the next number for those. */
    Exchange add(LongFunction<Call> call) {
        Exchange exchange = new Exchange(++lastId, call.apply(lastChange + 1));
        if (exchange.isChange()) {
            lastChange++;
        }
        open.put(exchange.id, exchange);
        unsent.add(exchange);
        return exchange;
    }

    boolean isEmpty() {
        return open.isEmpty();
    }

    boolean any(Predicate<Exchange> test) {
        return open.values().stream().anyMatch(test);
    }

    Optional<Exchange> newest() {
        return open.values().stream().reduce((earlier, later) -> later);
    }

    boolean hasUnsent() {
        return !unsent.isEmpty();
    }

    /** The frames to write now. From here on the server may have seen them. */
    List<byte[]> takeUnsent() {
        List<byte[]> frames = new ArrayList<>(unsent.size());
        for (Exchange exchange : unsent) {
            exchange.sent = true;
            frames.add(exchange.frame());
        }
        unsent.clear();
        return frames;
    }

    /** Queues everything again, for a new link. */
    void restart() {
        unsent.clear();
        unsent.addAll(open.values());
        unsent.forEach(Exchange::restart);
    }

    /** Hands a reply to its call, unless that has been given up. */
    void receive(Envelope<Reply> reply) {
        Exchange exchange = open.get(reply.id());
        if (exchange != null && exchange.receive(reply.message())) {
            open.remove(reply.id());
        } else if (reply.id() == SpaceProtocol.NO_CALL && reply.message() instanceof Reply.Refused refusal) {
            fail(any -> true, refusal);
        }
    }

    void giveUp(long id) {
        open.remove(id);
    }

    void fail(Predicate<Exchange> which, Reply.Refused reason) {
        for (Exchange exchange : open.values().stream().filter(which).toList()) {
            open.remove(exchange.id);
            exchange.fail(reason);
        }
        unsent.removeIf(exchange -> exchange.result.isDone());
    }
}
