package org.synclab.transport.internal.client;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;

/** A call and, in time, its reply. Apart from the result it is guarded by the connection's lock. */
final class Exchange {
    final long id;
    final CompletableFuture<Reply> result = new CompletableFuture<>();

    /** Whether any connection has carried it, so that the server may have seen it. */
    boolean sent;

    private final Call call;
    private final long start = System.nanoTime();
    private final List<Tuple> earlierParts = new ArrayList<>();
    private byte[] frame;

    Exchange(long id, Call call) {
        this.id = id;
        this.call = call;
        frame = Link.frame(id, call);
    }

    byte[] frame() {
        return frame;
    }

    boolean isChange() {
        return call instanceof Call.Change;
    }

    /** Whether the server answers without waiting for a tuple. */
    boolean isPrompt() {
        return !(call instanceof Call.Find find && find.operation().waits());
    }

    /** For how many milliseconds the reply has been due; negative if it is not yet. */
    long overdue() {
        long timeout = call instanceof Call.Find find && !isPrompt() ? find.timeout() : 0;
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) - timeout;
    }

    boolean hasDeadline() {
        return !(call instanceof Call.Find find && find.timeout() == SpaceProtocol.FOREVER) || isPrompt();
    }

    /** Prepares to go out again on a new connection, with what is left of any time-out. */
    void restart() {
        earlierParts.clear();
        if (call instanceof Call.Find find && !isPrompt() && hasDeadline()) {
            long left = Math.max(0, -overdue());
            frame = Link.frame(id, new Call.Find(find.space(), find.caller(), find.operation(), find.template(), left));
        }
    }

    /** Takes one frame of the reply, and says whether it was the last. */
    boolean receive(Reply reply) {
        if (reply instanceof Reply.Found found && (found.more() || !earlierParts.isEmpty())) {
            earlierParts.addAll(found.tuples());
            return !found.more() && result.complete(new Reply.Found(earlierParts, false));
        }
        result.complete(reply);
        return true;
    }

    /** Whether the server may have carried it out, with an effect that lasts. */
    boolean isInDoubt() {
        return isChange() && sent;
    }

    void fail(Reply.Refused why) {
        String doubt = isInDoubt() ? "; the operation may or may not have taken effect" : "";
        result.complete(new Reply.Refused(why.reason() + doubt, why.closed()));
    }
}
