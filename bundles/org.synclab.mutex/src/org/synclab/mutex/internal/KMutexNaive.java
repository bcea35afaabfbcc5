package org.synclab.mutex.internal;

import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Message;

@Algorithm(
        id = "k-mutex-naive",
        title = "Ricart-Agrawala with k entries, counting any reply",
        description = "Ask every other site, and enter after any N − k replies.",
        flaw = "A late reply to an earlier request counts as a permission, so more than k sites can be inside.",
        cost = "at most 2(N − 1) messages per entry",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class KMutexNaive extends KMutex {
    private int replies;

    @Override
    protected void onMessage(int from, Message message) {
        if (message instanceof Reply(int count) && isWaiting()) {
            replies += count;
        }
        super.onMessage(from, message);
    }

    @Override
    protected void onRelease() {
        replies = 0;
        super.onRelease();
    }

    @Override
    int permissions() {
        return replies;
    }
}
