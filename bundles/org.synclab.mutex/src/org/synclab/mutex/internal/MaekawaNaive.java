package org.synclab.mutex.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Draw;
import org.synclab.protocol.Message;
import org.synclab.protocol.Review;

@Algorithm(
        id = "maekawa-naive",
        title = "Maekawa without giving locks back",
        description = "Lock every arbiter of a quorum. Each arbiter serves its requests in order of arrival.",
        flaw = "Sites that each hold some locks wait for one another in a cycle.",
        cost = "3(K − 1) messages per entry",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class MaekawaNaive extends QuorumSite {
    record Request() implements Message {}

    record Locked() implements Message {}

    record Release() implements Message {}

    @Draw(Draw.Shape.LOCK)
    private int holder;

    @Draw(Draw.Shape.QUEUE)
    private final Deque<Integer> queue = new ArrayDeque<>();

    @Override
    protected void onRequest() {
        awaited.addAll(quorum);
        send(quorum, new Request());
        enterIfAllowed();
    }

    @Override
    protected void onMessage(int from, Message message) {
        switch (message) {
            case Request() -> queue.add(from);
            case Release() -> holder = 0;
            default -> awaited.remove(from);
        }
        if (holder == 0 && !queue.isEmpty()) {
            holder = queue.remove();
            send(holder, new Locked());
        }
        enterIfAllowed();
    }

    @Override
    protected void onRelease() {
        send(quorum, new Release());
    }

    private void enterIfAllowed() {
        if (isWaiting() && awaited.isEmpty()) {
            enter();
        }
    }

    @Override
    protected void review(Review review) {
        reviewQuorums(review, 3, 3);
    }
}
