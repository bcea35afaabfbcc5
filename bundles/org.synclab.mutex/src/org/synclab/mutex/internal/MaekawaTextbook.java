package org.synclab.mutex.internal;

import org.synclab.mutex.Priority;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;

@Algorithm(
        id = "maekawa-textbook",
        events = "relinquish",
        title = "Maekawa as often printed",
        description = "Maekawa's algorithm, except that an arbiter sends Failed only when a request arrives.",
        flaw = "A request that loses its place at the head of a queue is never told, keeps its other locks, and can"
                + " deadlock.",
        cost = "3(K − 1) messages per entry without contention and about 5(K − 1) with it",
        assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES, Assumption.NO_CRASHES})
public final class MaekawaTextbook extends Maekawa {
    @Override
    void onDisplaced(Priority request) {
        // The flaw: the displaced site goes on believing that it is next.
    }
}
