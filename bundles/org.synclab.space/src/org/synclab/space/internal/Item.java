package org.synclab.space.internal;

/** A stored tuple or a waiter. It is a run of one, so that a unique key needs no bucket. */
abstract sealed class Item extends Run permits Entry, Waiter {
    /** Grows with time, and so orders by age. */
    final long id;

    Item(long id) {
        this.id = id;
    }

    /** Whether it has been removed. Buckets drop such items when it is cheap to. */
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
