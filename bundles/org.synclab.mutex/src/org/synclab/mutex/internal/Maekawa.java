package org.synclab.mutex.internal;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.synclab.mutex.Priority;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Draw;
import org.synclab.protocol.LogicalTime;
import org.synclab.protocol.Message;
import org.synclab.protocol.Review;

@Algorithm(
        id = "maekawa",
        events = "relinquish",
        title = "Maekawa",
        description = "Lock every arbiter of a quorum that meets all other quorums. A site that has been told that it"
                + " must wait gives a lock back when an older request needs it.",
        cost = "3(K − 1) messages per entry without contention and about 5(K − 1) with it, where K is about √N",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public class Maekawa extends QuorumSite {
    record Request(LogicalTime stamp) implements Message {}

    record Locked() implements Message {}

    record Failed(LogicalTime stamp) implements Message {}

    record Inquire(LogicalTime stamp) implements Message {}

    record Relinquish() implements Message {}

    record Release() implements Message {}

    private static final Priority FREE = new Priority(LogicalTime.ZERO, 0);

    // As a requester.
    private LogicalTime clock = LogicalTime.ZERO;
    private LogicalTime stamp = LogicalTime.ZERO;
    private boolean failed;
    private final SortedSet<Integer> inquirers = new TreeSet<>();

    // As an arbiter.
    @Draw(Draw.Shape.LOCK)
    private Priority holder = FREE;

    @Draw(Draw.Shape.QUEUE)
    private final SortedSet<Priority> queue = new TreeSet<>();

    private final SortedSet<Priority> told = new TreeSet<>();
    private boolean inquired;

    @Override
    protected void onRequest() {
        clock = clock.next();
        stamp = clock;
        awaited.addAll(quorum);
        send(quorum, new Request(stamp));
        advance();
    }

    @Override
    protected void onMessage(int from, Message message) {
        switch (message) {
            case Request(LogicalTime theirs) -> arbitrate(new Priority(theirs, from));
            case Relinquish() -> {
                queue.add(holder);
                told.add(holder);
                lockForHead();
            }
            case Release() -> lockForHead();
            case Locked() -> awaited.remove(from);
            case Failed(LogicalTime about) when about.equals(stamp) -> failed = true;
            case Inquire(LogicalTime about) when about.equals(stamp) -> inquirers.add(from);
            default -> {} // It is about a request that has been served.
        }
        advance();
    }

    @Override
    protected void onRelease() {
        send(quorum, new Release());
    }

    private void advance() {
        if (isWaiting() && awaited.isEmpty()) {
            stamp = LogicalTime.ZERO;
            failed = false;
            inquirers.clear();
            enter();
        } else if (failed) {
            // An Inquire that has overtaken its Locked stays pending.
            for (int arbiter : List.copyOf(inquirers)) {
                if (awaited.add(arbiter)) {
                    inquirers.remove(arbiter);
                    note("relinquish", "gives back the lock of site " + arbiter);
                    send(arbiter, new Relinquish());
                }
            }
        }
    }

    private void arbitrate(Priority request) {
        clock = clock.max(request.time());
        queue.add(request);
        if (holder.equals(FREE)) {
            lockForHead();
        } else if (holder.precedes(request) || queue.first().precedes(request)) {
            tellFailed(request);
        } else {
            queue.stream().skip(1).findFirst().ifPresent(this::onDisplaced);
            if (!inquired) {
                inquired = true;
                send(holder.site(), new Inquire(holder.time()));
            }
        }
    }

    /** The request that led the queue no longer does, and must learn that it cannot count on this lock. */
    void onDisplaced(Priority request) {
        tellFailed(request);
    }

    private void tellFailed(Priority request) {
        if (told.add(request)) {
            send(request.site(), new Failed(request.time()));
        }
    }

    private void lockForHead() {
        holder = queue.isEmpty() ? FREE : queue.removeFirst();
        told.remove(holder);
        inquired = false;
        if (!holder.equals(FREE)) {
            send(holder.site(), new Locked());
        }
    }

    @Override
    protected void review(Review review) {
        reviewQuorums(review, 3, options().is("load", "sequential") ? 3 : 5);
    }
}
