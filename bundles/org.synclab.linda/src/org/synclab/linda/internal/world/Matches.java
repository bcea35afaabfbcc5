package org.synclab.linda.internal.world;

import org.synclab.linda.internal.vm.Tuple;

/** The distinct tuples that match a template. */
public interface Matches extends Options<Tuple> {
    /** The event that put the oldest copy of a match. */
    int origin(int index);

    /** The events that put all its copies, the oldest first. */
    int[] origins(int index);

    /** Takes every copy of every match out of the space. */
    void removeAll();

    /** Takes the oldest copy out of the space. */
    void remove(int index);
}
