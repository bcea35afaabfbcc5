package org.synclab.space.internal;

/** A stored tuple or a waiter. It is a run of one, so that a unique key needs no bucket. */
abstract sealed class Item extends Run permits Entry, Waiter {
    /** Grows with time, and so orders by age. */
    final long id;

    /** Set on removal; buckets drop such items when it is cheap to. */
    boolean gone;

    Item(long id) {
        this.id = id;
    }

    @Override
    final int span() {
        return 1;
    }

    @Override
    final Item at(int place) {
        return this;
    }
}
