package org.synclab.live.internal;

import org.synclab.protocol.spi.Payload;

/** Takes a message to its receiver, in order with the others from its sender. */
@FunctionalInterface
public interface Post {
    /** Sends it, without waiting. */
    void send(int from, int to, Payload message);
}
