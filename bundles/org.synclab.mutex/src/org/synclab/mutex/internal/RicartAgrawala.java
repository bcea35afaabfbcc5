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
        id = "ricart-agrawala",
        title = "Ricart-Agrawala",
        description = "Ask every other site. A site answers at once, unless it is inside or its own request is older;"
                + " then it answers on leaving.",
        cost = "2(N − 1) messages per entry",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class RicartAgrawala extends MutexSite {
    record Request(LogicalTime stamp) implements Message {}

    record Reply() implements Message {}

    private LogicalTime clock = LogicalTime.ZERO;
    private LogicalTime stamp = LogicalTime.ZERO;

    @Draw(Draw.Shape.WAITS_FOR)
    private final SortedSet<Integer> awaited = new TreeSet<>();

    @Draw(Draw.Shape.QUEUE)
    private final SortedSet<Integer> deferred = new TreeSet<>();

    @Override
    protected void onRequest() {
        clock = clock.next();
        stamp = clock;
        awaited.addAll(others());
        broadcast(new Request(stamp));
        enterIfAllowed();
    }

    @Override
    protected void onMessage(int from, Message message) {
        if (message instanceof Request(LogicalTime theirs)) {
            clock = clock.max(theirs);
            if (isInside() || isWaiting() && new Priority(stamp, id()).precedes(new Priority(theirs, from))) {
                deferred.add(from);
            } else {
                send(from, new Reply());
            }
        } else if (message instanceof Reply) {
            awaited.remove(from);
            enterIfAllowed();
        }
    }

    @Override
    protected void onRelease() {
        send(deferred, new Reply());
        deferred.clear();
    }

    private void enterIfAllowed() {
        if (isWaiting() && awaited.isEmpty()) {
            stamp = LogicalTime.ZERO;
            enter();
        }
    }

    @Override
    protected void review(Review review) {
        admitOneAtATime(review);
        limitSites(review, 2_000);
        review.cost(2 * (sites() - 1), 2 * (sites() - 1));
    }
}
