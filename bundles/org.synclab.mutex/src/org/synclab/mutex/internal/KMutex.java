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
import org.synclab.protocol.Option;
import org.synclab.protocol.Review;

@Algorithm(
        id = "k-mutex",
        title = "Ricart-Agrawala with k entries",
        description = "Ask every other site, but enter as soon as N − k of them owe no reply. Replies are counted per"
                + " site, so a late one is never mistaken for a permission.",
        cost = "2N − k − 1 to 2(N − 1) messages per entry",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
@Option(
        name = "k",
        types = Option.Type.INT,
        byDefault = "2",
        min = 1,
        description = "How many sites may be inside at once.")
@Option(
        name = "permissions",
        types = Option.Type.INT,
        byDefault = "max(0, sites - k)",
        description = "How many permissions a site waits for.")
public class KMutex extends MutexSite {
    record Request(LogicalTime stamp) implements Message {}

    record Reply(int count) implements Message {}

    private LogicalTime clock = LogicalTime.ZERO;
    private LogicalTime stamp = LogicalTime.ZERO;

    /** By site: the replies that it owes this one, and those that this one owes it. */
    private final int[] owed = new int[sites() + 1];

    private final int[] deferred = new int[sites() + 1];

    /** While waiting: the sites that owe nothing. */
    @Draw(Draw.Shape.PERMISSIONS)
    private final SortedSet<Integer> granted = new TreeSet<>();

    @Override
    protected void onRequest() {
        clock = clock.next();
        stamp = clock;
        others().forEach(site -> owed[site]++);
        broadcast(new Request(stamp));
        enterIfAllowed();
    }

    @Override
    protected void onMessage(int from, Message message) {
        if (message instanceof Request(LogicalTime theirs)) {
            clock = clock.max(theirs);
            if (isInside() || isWaiting() && new Priority(stamp, id()).precedes(new Priority(theirs, from))) {
                deferred[from]++;
            } else {
                send(from, new Reply(1));
            }
        } else if (message instanceof Reply(int count)) {
            owed[from] -= count;
            if (isWaiting() && owed[from] == 0) {
                granted.add(from);
            }
            enterIfAllowed();
        }
    }

    @Override
    protected void onRelease() {
        granted.clear();
        for (int site : others()) {
            if (deferred[site] > 0) {
                send(site, new Reply(deferred[site]));
                deferred[site] = 0;
            }
        }
    }

    int permissions() {
        return granted.size();
    }

    private void enterIfAllowed() {
        if (isWaiting() && permissions() >= options().integer("permissions")) {
            stamp = LogicalTime.ZERO;
            enter();
        }
    }

    @Override
    protected void review(Review review) {
        limitSites(review, 2_000);
        int permissions = options().integer("permissions");
        if (permissions >= sites()) {
            review.error(
                    "permissions",
                    "a site can get at most " + (sites() - 1) + " permissions, one from each other site");
        } else {
            review.cost(sites() - 1 + permissions, 2 * (sites() - 1));
        }
    }
}
