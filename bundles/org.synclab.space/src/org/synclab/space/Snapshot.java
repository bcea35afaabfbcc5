package org.synclab.space;

import java.util.List;

/**
 * A space at one instant. The lists may be cut short; the counts never are.
 *
 * @param tuples the tuples, oldest first, without those on lease
 * @param tupleCount how many such tuples there are
 * @param waiters the calls that wait for a match, longest first
 * @param waiterCount how many wait
 * @param leasedCount how many tuples are on lease
 */
public record Snapshot(List<Tuple> tuples, int tupleCount, List<Request> waiters, int waiterCount, int leasedCount) {
    /** Copies the lists. */
    public Snapshot {
        tuples = List.copyOf(tuples);
        waiters = List.copyOf(waiters);
    }
}
