package org.synclab.space;

/** Who gets a new tuple that several wait for. */
public enum Wake {
    /**
     * It is offered to the matching waiters in an order drawn from the seed. Each {@code read} gets a copy, and the
     * first {@code in} ends the round by taking it. Nobody else wakes.
     */
    ANY,
    /** As {@link #ANY}, but the longest waiter is offered it first. */
    FIFO,
    /** It goes into the space. All matching waiters wake and try again, in competition with everyone else. */
    RACE
}
