package org.synclab.charts.diagram;

import java.util.function.IntPredicate;

/** Binary search over anything that is in order. */
final class Search {
    private Search() {}

    /** The first index below the size that passes a test which all later ones pass too, or else the size. */
    static int first(int size, IntPredicate test) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
