package org.synclab.mutex.internal;

import java.util.SortedSet;
import java.util.TreeSet;
import org.synclab.mutex.MutexSite;
import org.synclab.mutex.Priority;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Draw;
import org.synclab.protocol.LogicalTime;
import org.synclab.protocol.Message;
import org.synclab.protocol.Review;

@Algorithm(
        id = "lamport",
        title = "Lamport",
        description = "Every site keeps a copy of the queue of requests. A site enters when its own leads the queue and"
                + " everyone has acknowledged it, and tells everyone when it leaves.",
        cost = "3(N − 1) messages per entry",
        assumes = {Assumption.FIFO, Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class Lamport extends MutexSite {
    record Request(LogicalTime stamp) implements Message {}

    record Reply() implements Message {}

    record Release(LogicalTime stamp) implements Message {}

    private LogicalTime clock = LogicalTime.ZERO;
    private LogicalTime stamp = LogicalTime.ZERO;

    @Draw(Draw.Shape.QUEUE)
    private final SortedSet<Priority> queue = new TreeSet<>();

    @Draw(Draw.Shape.WAITS_FOR)
    private final SortedSet<Integer> awaited = new TreeSet<>();

    @Override
    protected void onRequest() {
        clock = clock.next();
        stamp = clock;
        queue.add(new Priority(stamp, id()));
        awaited.addAll(others());
        broadcast(new Request(stamp));
        enterIfAllowed();
    }

    @Override
    protected void onMessage(int from, Message message) {
        switch (message) {
            case Request(LogicalTime theirs) -> {
                clock = clock.max(theirs);
                queue.add(new Priority(theirs, from));
                send(from, new Reply());
            }
            case Release(LogicalTime theirs) -> queue.remove(new Priority(theirs, from));
            default -> awaited.remove(from);
        }
        enterIfAllowed();
    }

    @Override
    protected void onRelease() {
        queue.remove(new Priority(stamp, id()));
        broadcast(new Release(stamp));
        stamp = LogicalTime.ZERO;
    }

    /** Over ordered channels, a site's Reply shows that any older request of its has arrived. */
    private void enterIfAllowed() {
        if (isWaiting() && awaited.isEmpty() && queue.first().site() == id()) {
            enter();
        }
    }

    @Override
    protected void review(Review review) {
        admitOneAtATime(review);
        limitSites(review, 2_000);
        review.cost(3 * (sites() - 1), 3 * (sites() - 1));
    }
}
