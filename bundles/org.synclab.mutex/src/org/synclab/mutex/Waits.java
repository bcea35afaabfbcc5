package org.synclab.mutex;

import java.util.Arrays;

/**
 * Counts the entries that each waiting site has seen go by, in constant time and with no counter that grows for ever.
 *
 * <p>The sites form a ring, longest waiter first, that is closed by the sentinel 0. Each keeps only its lead over the
 * next one, so an entry changes just the last lead. The sentinel's slot holds the sum, the longest waiter's count.
 */
record Waits(int[] before, int[] after, int[] lead) {
    private static final int ABSENT = -1;

    static Waits among(int sites) {
        int[] before = new int[sites + 1];
        Arrays.fill(before, 1, sites + 1, ABSENT);
        return new Waits(before, new int[sites + 1], new int[sites + 1]);
    }

    /** Starts to count for a site that is not counted yet. */
    void begin(int site) {
        before[site] = before[0];
        after[before[0]] = site;
        before[0] = site;
    }

    /** Stops counting for the site, if it is counted. */
    void end(int site) {
        int earlier = before[site];
        if (earlier == ABSENT) {
            return;
        }
        lead[earlier] += earlier == 0 ? -lead[site] : lead[site];
        after[earlier] = after[site];
        before[after[site]] = earlier;
        before[site] = ABSENT;
        after[site] = 0;
        lead[site] = 0;
    }

    /** Counts an entry against all who wait, and returns the most that any of them has seen. */
    int overtake() {
        if (before[0] != 0) {
            lead[before[0]]++;
            lead[0]++;
        }
        return lead[0];
    }
}
