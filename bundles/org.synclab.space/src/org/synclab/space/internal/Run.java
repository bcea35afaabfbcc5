package org.synclab.space.internal;

/** Items in order of age. Some of them may be gone. */
abstract sealed class Run permits Item, Bucket {
    /** The number of places, those of gone items included. */
    abstract int span();

    abstract Item at(int place);
}
