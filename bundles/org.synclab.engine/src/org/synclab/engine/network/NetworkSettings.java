package org.synclab.engine.network;

import org.synclab.protocol.Span;

/**
 * How the network treats messages.
 *
 * @param delay how long a message takes
 * @param fifo whether messages on one link keep their order
 * @param loss the probability that a message is lost
 * @param duplicate the probability that a message is doubled
 * @param faults how many messages a check loses or doubles in all
 */
public record NetworkSettings(Span delay, boolean fifo, double loss, double duplicate, int faults) {
    /** What a scenario without a {@code network} block gets. */
    public static final NetworkSettings DEFAULT = new NetworkSettings(new Span(1, 10), true, 0, 0, 1);
}
