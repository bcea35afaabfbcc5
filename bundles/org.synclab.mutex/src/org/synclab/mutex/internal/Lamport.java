package org.synclab.mutex.internal;

import java.util.SortedSet;
import java.util.TreeSet;
import org.synclab.mutex.MutexSite;
import org.synclab.mutex.Stamp;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Draw;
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
    record Request(int stamp) implements Message {}

    record Reply() implements Message {}

    record Release(int stamp) implements Message {}

    private int clock;
    private int stamp;

    @Draw(Draw.Shape.QUEUE)
    private final SortedSet<Stamp> queue = new TreeSet<>();

    @Draw(Draw.Shape.WAITS_FOR)
    private final SortedSet<Integer> awaited = new TreeSet<>();

    @Override
    protected void onRequest() {
        stamp = ++clock;
        queue.add(new Stamp(stamp, id()));
        awaited.addAll(others());
        broadcast(new Request(stamp));
        enterIfAllowed();
    }

    @Override
    protected void onMessage(int from, Message message) {
        switch (message) {
            case Request(int theirs) -> {
                clock = Math.max(clock, theirs);
                queue.add(new Stamp(theirs, from));
                send(from, new Reply());
            }
            case Release(int theirs) -> queue.remove(new Stamp(theirs, from));
            default -> awaited.remove(from);
        }
        enterIfAllowed();
    }

    @Override
    protected void onRelease() {
        queue.remove(new Stamp(stamp, id()));
        broadcast(new Release(stamp));
        stamp = 0;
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
