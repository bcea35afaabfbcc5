package org.synclab.transport.internal.wire;

import java.util.UUID;
import org.synclab.space.Operation;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/** What a client sends. Times are in milliseconds, and {@link SpaceProtocol#FOREVER} means no limit. */
public sealed interface Call {
    /** Opens a session, or resumes one after a broken connection. */
    record Hello(UUID session, boolean resume) implements Call {}

    /** A call that must take effect once. A session numbers its changes, and sends them in that order. */
    sealed interface Change extends Call {
        /** The change's place in its session, from 1. */
        long number();
    }

    /** Adds a tuple. */
    record Put(long number, String space, String caller, Tuple tuple, long lifetime) implements Change {}

    /** Makes the claim of an earlier {@link Find} final. */
    record Confirm(long number, long find) implements Change {}

    /** Asks for tuples. What it takes is only claimed, so it is safe to repeat. */
    record Find(String space, String caller, Operation operation, Template template, long timeout) implements Call {}

    /** Turns the claim of a {@link Find} into a lease, which outlives the connection, or renews that. */
    record Hold(long find, long term) implements Call {}

    /** Withdraws a {@link Find} and returns what it has claimed. */
    record Cancel(long find) implements Call {}

    /** Asks for a snapshot. */
    record Look(String space, int limit) implements Call {}

    /** Ends the session. */
    record Goodbye() implements Call {}
}
