package org.synclab.network;

import org.synclab.protocol.Span;

/**
 * How the network treats messages.
 *
 * @param delay how long a message takes
 * @param fifo whether messages on one link keep their order
 * @param loss the probability that a message is lost
 * @param duplicate the probability that a message is doubled
 * @param faults how many messages a check loses or doubles in all, or {@link #ANY_FAULTS}
 * @param crashes how many times some site, whichever, may crash without a line of the timeline
 * @param restarts whether a site comes back from such a crash
 * @param timeouts when a patient timer may fire
 */
public record NetworkSettings(
        Span delay,
        boolean fifo,
        double loss,
        double duplicate,
        int faults,
        int crashes,
        boolean restarts,
        Timeouts timeouts) {
    /** Any number of messages may be lost, and each may be doubled once. */
    public static final int ANY_FAULTS = Integer.MAX_VALUE;

    /** Whether a patient timer is held back while a message is in flight. */
    public enum Timeouts {
        /** It is not. */
        INACCURATE,
        /** In a check it is, since the algorithm assumes so. A run goes by the clock, and may prove that wrong. */
        ASSUMED,
        /** It is, in checks and in runs. */
        ACCURATE
    }

    /** Whether a check counts the messages that it loses and doubles. */
    public boolean boundsFaults() {
        return faults != ANY_FAULTS;
    }
}
