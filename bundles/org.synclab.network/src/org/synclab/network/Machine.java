package org.synclab.network;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Fields;
import org.synclab.protocol.spi.Input;

/** A site or the referee, as the network world or a live host sees it. */
public interface Machine {
    /**
     * Runs the handler for an input. After a {@link Outside.Halt}, which passes through, the state is void.
     *
     * @throws HandlerFailure if the handler throws
     */
    void handle(Input input, Outside outside);

    /**
     * Forgets everything, as a crash does.
     *
     * @throws HandlerFailure if the constructor throws
     */
    void reset();

    /** The value of one of its {@link Fields}, in the {@link Codec}'s form. */
    @Nullable
    Object field(int index);

    /** The state as a number. */
    int save();

    /** Goes to a saved state. */
    void restore(int state);
}
