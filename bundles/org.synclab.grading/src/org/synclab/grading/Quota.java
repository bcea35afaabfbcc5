package org.synclab.grading;

import java.time.Duration;

/**
 * What grading may use. These only stop runaways; the scenarios' limits of states and steps decide the marks.
 *
 * @param timeout for one submission
 * @param memoryMb the heap of one submission's process
 * @param jobs how many submissions are graded at once
 */
public record Quota(Duration timeout, int memoryMb, int jobs) {
    private static final int LEAST_MEMORY_MB = 64;

    /** Throws an {@link IllegalArgumentException} with a message for the user, if nothing could run within them. */
    public Quota {
        if (!timeout.isPositive()) {
            throw new IllegalArgumentException("the timeout must be more than 0 seconds");
        }
        if (memoryMb < LEAST_MEMORY_MB) {
            throw new IllegalArgumentException("a submission needs at least " + LEAST_MEMORY_MB + " MB of memory");
        }
        if (jobs < 1) {
            throw new IllegalArgumentException("the number of jobs must be at least 1");
        }
    }
}
