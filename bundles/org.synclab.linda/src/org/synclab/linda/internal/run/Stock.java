package org.synclab.linda.internal.run;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.linda.internal.vm.Tuple;

/** All copies of one tuple, and where it is filed: by the number of each shape, the bucket and the place in it. */
final class Stock {
    private static final @Nullable Bucket[] UNFILED = {};
    private static final int[] NO_PLACES = {};

    final Tuple tuple;

    @Nullable
    Bucket[] buckets = UNFILED;

    int[] places = NO_PLACES;
    private int oldestOrigin;
    private @Nullable IntArrayFIFOQueue laterOrigins;
    private int count;

    Stock(Tuple tuple) {
        this.tuple = tuple;
    }

    int count() {
        return count;
    }

    int oldestOrigin() {
        return oldestOrigin;
    }

    /** Those of all copies, the oldest first. */
    int[] origins() {
        int[] origins = new int[count];
        // The queue can only be read at its ends, so it goes round once.
        for (int copy = 0; copy < origins.length; copy++) {
            origins[copy] = oldestOrigin;
            add(oldestOrigin);
            removeOldest();
        }
        return origins;
    }

    void add(int origin) {
        if (count++ == 0) {
            oldestOrigin = origin;
            return;
        }
        IntArrayFIFOQueue later = laterOrigins;
        if (later == null) {
            later = new IntArrayFIFOQueue();
            laterOrigins = later;
        }
        later.enqueue(origin);
    }

    void removeOldest() {
        IntArrayFIFOQueue later = laterOrigins;
        if (--count > 0 && later != null) {
            oldestOrigin = later.dequeueInt();
        }
    }

    void file(Bucket bucket, int place) {
        if (bucket.shape >= buckets.length) {
            buckets = Arrays.copyOf(buckets, bucket.shape + 1);
            places = Arrays.copyOf(places, bucket.shape + 1);
        }
        buckets[bucket.shape] = bucket;
        places[bucket.shape] = place;
    }
}
