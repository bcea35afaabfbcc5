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
        id = "raymond-tree",
        title = "Raymond's tree",
        description = "The sites form a fixed binary tree whose edges point towards the token. A site queues the"
                + " neighbours that ask, asks once for all of them, and the token comes back the same way.",
        cost = "O(log N) messages per entry: at most twice the tree's diameter",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class RaymondTree extends MutexSite {
    record Request() implements Message {}

    record Token() implements Message {}

    @Draw(Draw.Shape.TOKEN)
    private boolean token = id() == 1;

    /** The neighbour in whose direction the token is, or 0 if it is here. */
    @Draw(Draw.Shape.PARENT)
    private int holder = id() / 2;

    @Draw(Draw.Shape.QUEUE)
    private final Deque<Integer> queue = new ArrayDeque<>();

    private boolean asked;

    @Override
    protected void onRequest() {
        queue.add(id());
        advance();
    }

    @Override
    protected void onMessage(int from, Message message) {
        if (message instanceof Request) {
            queue.add(from);
        } else if (message instanceof Token) {
            token = true;
            holder = 0;
            asked = false;
        }
        advance();
    }

    @Override
    protected void onRelease() {
        advance();
    }

    private void advance() {
        if (token && !isInside() && !queue.isEmpty()) {
            int next = queue.remove();
            if (next == id()) {
                enter();
            } else {
                token = false;
                holder = next;
                send(next, new Token());
            }
        }
        if (!token && !asked && !queue.isEmpty()) {
            asked = true;
            send(holder, new Request());
        }
    }

    @Override
    protected void review(Review review) {
        admitOneAtATime(review);
        if (options().is("load", "sequential")) {
            double roundTrip = 2 * meanDistance(sites());
            review.cost(roundTrip, roundTrip);
        } else {
            int height = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(sites());
            review.cost(0, 4 * height);
        }
    }

    /** Between two random sites: an edge is on their path if just one of them is below it. */
    private static double meanDistance(int sites) {
        int[] descendants = new int[sites + 1];
        double distance = 0;
        for (int site = sites; site > 1; site--) {
            descendants[site / 2] += descendants[site] + 1;
            double below = (descendants[site] + 1.0) / sites;
            distance += 2 * below * (1 - below);
        }
        return distance;
    }
}
