package org.synclab.mutex.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import org.synclab.mutex.MutexSite;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Draw;
import org.synclab.protocol.Message;
import org.synclab.protocol.Review;

@Algorithm(
        id = "central",
        title = "Central coordinator",
        description = "Site 1 keeps a queue and grants entry first come, first served.",
        cost = "3 messages per entry, or 0 for site 1",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class Central extends MutexSite {
    record Request() implements Message {}

    record Grant() implements Message {}

    record Release() implements Message {}

    private static final int COORDINATOR = 1;

    @Draw(Draw.Shape.LOCK)
    private int holder;

    @Draw(Draw.Shape.QUEUE)
    private final Deque<Integer> queue = new ArrayDeque<>();

    @Override
    protected void onRequest() {
        send(COORDINATOR, new Request());
    }

    @Override
    protected void onMessage(int from, Message message) {
        switch (message) {
            case Request() -> queue.add(from);
            case Release() -> holder = 0;
            default -> enter();
        }
        if (holder == 0 && !queue.isEmpty()) {
            holder = queue.remove();
            send(holder, new Grant());
        }
    }

    @Override
    protected void onRelease() {
        send(COORDINATOR, new Release());
    }

    @Override
    protected void review(Review review) {
        admitOneAtATime(review);
        if (options().is("load", "sequential")) {
            double mean = 3.0 * (sites() - 1) / sites();
            review.cost(mean, mean);
        } else {
            review.cost(0, 3);
        }
    }
}
