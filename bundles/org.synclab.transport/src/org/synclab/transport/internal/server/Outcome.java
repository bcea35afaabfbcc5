package org.synclab.transport.internal.server;

import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.space.Limits;

/** How a change ended, or why a search was refused. The data folder stores the ordinals, so new ones go at the end. */
public enum Outcome {
    /** It took effect. */
    DONE,
    /** The claim to be confirmed had ended. */
    LAPSED,
    /** There is no space of that name. */
    NO_SUCH_SPACE,
    /** The limit on stored bytes is reached. */
    FULL,
    /** The disk refused it. */
    UNWRITTEN,
    /** The space has been closed. */
    CLOSED,
    /** The disk refused it, but may hold it. */
    UNSURE,
    /** The space would have to be made, and the limit on those is reached. */
    TOO_MANY_SPACES,
    /** The search would have to wait, and a limit on those is reached. */
    TOO_MANY_WAITERS;

    Reply reply(Limits limits) {
        return this == DONE || this == LAPSED
                ? new Reply.Done(this == DONE)
                : new Reply.Refused(reason(limits), this == CLOSED);
    }

    String reason(Limits limits) {
        return switch (this) {
            case DONE, LAPSED -> "";
            case NO_SUCH_SPACE -> SpaceProtocol.NO_SUCH_SPACE;
            case FULL -> "the server is full: it stores " + limits.storedBytes() + " bytes at most";
            case UNWRITTEN -> "the server cannot write to its disk, which may be full";
            case UNSURE -> "the server's disk has failed, and this may take effect when it restarts";
            case CLOSED -> "the space is closed";
            case TOO_MANY_SPACES -> "the server makes no more spaces until one of those that it has made is unused";
            case TOO_MANY_WAITERS ->
                "too many calls wait: the limits are " + limits.waitersPerConnection() + " for a connection, "
                        + limits.waiters() + " in all, and " + Depot.mostWaitingBytes(limits) + " bytes of templates";
        };
    }
}
