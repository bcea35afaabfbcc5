package org.synclab.mutex;

import org.synclab.protocol.Message;

/** Where a site stands. */
enum Phase {
    IDLE,
    WAITING,
    INSIDE;

    /** Tells the referee that a site has got to this phase. */
    record Reached(Phase phase) implements Message {}
}
