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
        id = "carvalho-roucairol",
        title = "Carvalho-Roucairol",
        description = "Each pair of sites shares one permission, which stays where it is until the other asks for it."
                + " A site asks only for those that it lacks.",
        cost = "an even number from 0 to 2(N − 1) messages per entry; N − 1 on average under sequential load",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public class CarvalhoRoucairol extends MutexSite {
    record Request(LogicalTime stamp) implements Message {}

    record Reply() implements Message {}

    private LogicalTime clock = LogicalTime.ZERO;
    private LogicalTime stamp = LogicalTime.ZERO;

    /** The lower site of each pair starts with the pair's permission. */
    @Draw(Draw.Shape.PERMISSIONS)
    private final SortedSet<Integer> held = new TreeSet<>(others().subList(id() - 1, sites() - 1));

    @Draw(Draw.Shape.QUEUE)
    private final SortedSet<Integer> deferred = new TreeSet<>();

    @Override
    protected void onRequest() {
        clock = clock.next();
        stamp = clock;
        send(others().stream().filter(site -> !held.contains(site)).toList(), new Request(stamp));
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
                if (held.remove(from) && isWaiting()) {
                    askBack(from);
                }
            }
        } else if (message instanceof Reply) {
            held.add(from);
            enterIfAllowed();
        }
    }

    @Override
    protected void onRelease() {
        send(deferred, new Reply());
        held.removeAll(deferred);
        deferred.clear();
    }

    void askBack(int site) {
        send(site, new Request(stamp));
    }

    private void enterIfAllowed() {
        if (isWaiting() && held.size() == sites() - 1) {
            stamp = LogicalTime.ZERO;
            enter();
        }
    }

    @Override
    protected void review(Review review) {
        admitOneAtATime(review);
        limitSites(review, 2_000);
        if (options().is("load", "sequential")) {
            review.cost(sites() - 1, sites() - 1);
        } else {
            review.cost(0, 2 * (sites() - 1));
        }
    }
}
