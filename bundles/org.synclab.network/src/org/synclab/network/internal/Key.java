package org.synclab.network.internal;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/** Some numbers as the key of a cache. */
record Key(long[] numbers) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key that && Arrays.equals(numbers, that.numbers);
    }

    /** Small numbers would collide under the usual factor of 31. */
    @Override
    public int hashCode() {
        long hash = 0;
        for (long number : numbers) {
            hash = (hash + number) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return (int) hash;
    }
}
