package org.synclab.linda.internal.world;

import org.synclab.engine.Chooser;

/**
 * Alternatives to choose among, valid until the state changes. The text of each is its meaning.
 *
 * @param <T> what is chosen
 */
public interface Options<T> {
    int size();

    T get(int index);

    /** The index of the alternative with that text, or -1. */
    default int indexOf(String meaning) {
        for (int index = 0; index < size(); index++) {
            if (String.valueOf(get(index)).equals(meaning)) {
                return index;
            }
        }
        return -1;
    }

    /** Lets the chooser pick an index. There must be an alternative. */
    default int choose(Chooser chooser) {
        return size() == 1 ? 0 : chooser.pick(size(), index -> String.valueOf(get(index)), this::indexOf);
    }
}
