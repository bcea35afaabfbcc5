package org.synclab.transport.internal.wire;

import java.util.List;
import org.synclab.space.Snapshot;
import org.synclab.space.Tuple;

/** What a server sends. */
public sealed interface Reply {
    /** Answers a hello. The session is unknown if it was to be resumed and the server has forgotten it. */
    record Welcome(boolean known, List<String> spaces) implements Reply {}

    /** The call was carried out; false if the claim that it concerned had ended. */
    record Done(boolean success) implements Reply {}

    /** Matches for a find, none if it missed or timed out. Many come in several parts. */
    record Found(List<Tuple> tuples, boolean more) implements Reply {}

    /** Answers a look. */
    record Picture(Snapshot snapshot) implements Reply {}

    /** The call had no effect, for this reason; {@code closed} if that is the end of the space. */
    record Refused(String reason, boolean closed) implements Reply {}
}
