package org.synclab.transport.internal.server;

import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.space.Limits;

/** How a change ended. The data folder stores the ordinals, so new ones go at the end. */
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
    UNSURE;

    Reply reply(Limits limits) {
        return switch (this) {
            case DONE -> new Reply.Done(true);
            case LAPSED -> new Reply.Done(false);
            case NO_SUCH_SPACE -> new Reply.Refused("the server has no space of that name", false);
            case FULL ->
                new Reply.Refused("the server is full: it stores " + limits.storedBytes() + " bytes at most", false);
            case UNWRITTEN -> new Reply.Refused("the server cannot write to its disk, which may be full", false);
            case UNSURE ->
                new Reply.Refused("the server's disk has failed, and this may take effect when it restarts", false);
            case CLOSED -> new Reply.Refused("the space is closed", true);
        };
    }
}
