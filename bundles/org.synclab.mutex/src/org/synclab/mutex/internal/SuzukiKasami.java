package org.synclab.mutex.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import org.synclab.mutex.MutexSite;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Draw;
import org.synclab.protocol.Message;
import org.synclab.protocol.Review;

@Algorithm(
        id = "suzuki-kasami",
        title = "Suzuki-Kasami",
        description = "A site without the token broadcasts a numbered request. The token carries the number of each"
                + " site's last served request, and a queue of the sites that wait.",
        cost = "N messages per entry, or 0 for the site that has the token",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class SuzukiKasami extends MutexSite {
    record Request(int number) implements Message {}

    record Token(int[] served, List<Integer> queue) implements Message {}

    /** By site: the number of its latest request that is known here. */
    private final int[] requested = new int[sites() + 1];

    @Draw(Draw.Shape.TOKEN)
    private boolean token = id() == 1;

    // What the token carries, while it is here.
    private int[] served = new int[token ? sites() + 1 : 0];

    @Draw(Draw.Shape.QUEUE)
    private final SequencedSet<Integer> queue = new LinkedHashSet<>();

    @Override
    protected void onRequest() {
        if (token) {
            enter();
        } else {
            broadcast(new Request(++requested[id()]));
        }
    }

    @Override
    protected void onMessage(int from, Message message) {
        if (message instanceof Request(int number)) {
            requested[from] = Math.max(requested[from], number);
            if (token && isIdle()) {
                passToken();
            }
        } else if (message instanceof Token arrived) {
            token = true;
            served = arrived.served();
            queue.addAll(arrived.queue());
            enter();
        }
    }

    @Override
    protected void onRelease() {
        served[id()] = requested[id()];
        passToken();
    }

    private void passToken() {
        others().stream().filter(site -> requested[site] > served[site]).forEach(queue::add);
        if (!queue.isEmpty()) {
            int next = queue.removeFirst();
            send(next, new Token(served, List.copyOf(queue)));
            token = false;
            served = new int[0];
            queue.clear();
        }
    }

    @Override
    protected void review(Review review) {
        admitOneAtATime(review);
        limitSites(review, 2_000);
        if (options().is("load", "sequential")) {
            review.cost(sites() - 1, sites() - 1); // One request in N finds the token there.
        } else {
            review.cost(0, sites());
        }
    }
}
