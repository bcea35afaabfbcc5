package org.synclab.space;

import java.util.List;

/**
 * One indivisible step of a space. Listeners get the steps in the order in which they took effect. An {@code id}
 * names one added tuple for its whole life, and so tells equal tuples apart.
 *
 * <p>Later releases may add kinds of event, so give a {@code switch} over them a {@code default}.
 */
public sealed interface SpaceEvent {
    /**
     * An {@code out}, with what it did to the waiters.
     *
     * @param caller who added the tuple
     * @param id the tuple's number
     * @param tuple the tuple
     * @param handedTo the waiters that it completed, in order: any reads, then at most one take. No {@link Matched}
     *     follows for them.
     * @param woken under {@link Wake#RACE}, the waiters that stopped waiting. Each tries again, with a {@link
     *     Matched} or another {@link Waiting}, unless it has been interrupted or has timed out.
     */
    record Put(String caller, long id, Tuple tuple, List<Request> handedTo, List<Request> woken) implements SpaceEvent {
        /** Whether the tuple stayed in the space, because no waiter took it. */
        public boolean stored() {
            return handedTo.isEmpty() || !handedTo.getLast().operation().takes();
        }
    }

    /** A call found a tuple in the space. A call for all matches yields one of these for each, back to back. */
    record Matched(Request request, long id, Tuple tuple) implements SpaceEvent {}

    /** A call that does not wait found nothing. */
    record Missed(Request request) implements SpaceEvent {}

    /** A call found nothing and became a waiter. */
    record Waiting(Request request) implements SpaceEvent {}

    /** A waiter left without a tuple: it timed out, was interrupted or cancelled, or the space was closed. */
    record Withdrawn(Request request) implements SpaceEvent {}

    /** A leased take became final. */
    record Confirmed(long id, Tuple tuple) implements SpaceEvent {}

    /** A lease ended unconfirmed, and the tuple was added again, with its old id and in the leaseholder's name. */
    record Returned(Put put) implements SpaceEvent {}

    /** A tuple outlived its lifetime. */
    record Expired(long id, Tuple tuple) implements SpaceEvent {}
}
