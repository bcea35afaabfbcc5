package org.synclab.space.internal;

/** A stored tuple or a waiter. It is a lineup of one, so that a unique key needs no queue. */
abstract sealed class Item extends Lineup permits Entry, Waiter {
    /** Grows with time, and so orders by age. */
    final long id;

    Item(long id) {
        this.id = id;
    }

    /** Whether it has been removed. Queues drop such items when it is cheap to. */
    abstract boolean isGone();

    @Override
    final int span() {
        return 1;
    }

    @Override
    final Item at(int place) {
        return this;
    }
}
