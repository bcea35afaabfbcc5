package org.synclab.network;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;

/** Sees what the sites of a network world do, so that the real sites of a live run can be kept in step with it. */
public interface Witness {
    /** Sees nothing. */
    Witness NONE = new Witness() {};

    /** A site begins to handle an input. Until the next such call, the effects are its own. */
    default void began(int site, Input input) {}

    /** The timeline drops the message of the send that is about to be reported. */
    default void dropped() {}

    /** An effect was carried out, with that answer. */
    default void performed(Effect effect, @Nullable Object answer) {}

    /** A site has crashed. */
    default void crashed(int site) {}
}
