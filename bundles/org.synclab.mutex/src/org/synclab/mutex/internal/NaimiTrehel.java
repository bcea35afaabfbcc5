package org.synclab.mutex.internal;

import java.util.stream.IntStream;
import org.synclab.mutex.MutexSite;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Draw;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Review;

@Algorithm(
        id = "naimi-trehel",
        title = "Naimi-Tréhel",
        description = "A token goes along a queue of next pointers. A request finds the end of the queue by following"
                + " last pointers, and turns each one that it passes towards the requester.",
        cost = "H(N − 1) ≈ ln N messages per entry on average under sequential load, and N at worst",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
@Option(
        name = "tree",
        choices = {"star", "chain"},
        byDefault = "\"star\"",
        description = "Where the last pointers start: all at site 1, or each at the site before.")
public final class NaimiTrehel extends MutexSite {
    record Request(int site) implements Message {}

    record Token() implements Message {}

    private static final int NOBODY = 0;

    @Draw(Draw.Shape.TOKEN)
    private boolean token = id() == 1;

    @Draw(Draw.Shape.PARENT)
    private int last = id() == 1 || options().is("tree", "chain") ? id() - 1 : 1;

    @Draw(Draw.Shape.NEXT)
    private int next = NOBODY;

    @Override
    protected void onRequest() {
        if (last == NOBODY) {
            enter();
        } else {
            send(last, new Request(id()));
            last = NOBODY;
        }
    }

    @Override
    protected void onMessage(int from, Message message) {
        if (message instanceof Request(int site)) {
            if (last != NOBODY) {
                send(last, message);
            } else if (isIdle()) {
                passToken(site);
            } else {
                next = site;
            }
            last = site;
        } else if (message instanceof Token) {
            token = true;
            enter();
        }
    }

    @Override
    protected void onRelease() {
        if (next != NOBODY) {
            passToken(next);
            next = NOBODY;
        }
    }

    private void passToken(int site) {
        token = false;
        send(site, new Token());
    }

    @Override
    protected void review(Review review) {
        admitOneAtATime(review);
        if (options().is("load", "sequential")) {
            double harmonic =
                    IntStream.range(1, sites()).mapToDouble(i -> 1.0 / i).sum();
            review.cost(harmonic, harmonic);
        } else {
            review.cost(0, sites());
        }
    }
}
