package org.synclab.space.internal;

/** Items in order of age. Some of them may be gone. */
abstract sealed class Lineup permits Item, ItemQueue {
    /** The number of places, those of gone items included. */
    abstract int span();

    /** The item at a place. Only to be asked after {@link #span}, with nothing added since. */
    abstract Item at(int place);
}
