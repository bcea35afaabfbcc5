package org.synclab.network;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Frozen;
import org.synclab.protocol.spi.Input;

/** A site or the referee, as its {@link Role} makes it. */
public interface Machine {
    /**
     * Runs the handler for an input. After a {@link Outside.Halt}, which passes through, the state is void.
     *
     * @throws HandlerFailure if the handler throws
     */
    void handle(Input input, Outside outside);

    /** Forgets everything, as a crash does. */
    void reset();

    /** The value of one of its {@linkplain Role#variables variables}, as a scalar or a {@link Frozen}. */
    @Nullable
    Object variable(int index);

    /**
     * The state as an immutable value, equal to another only if the machine acts alike from both.
     *
     * @throws HandlerFailure if it holds what cannot be saved
     */
    Object freeze();

    /** Goes to a state that this machine, or another for the same site, has frozen. */
    void thaw(Object state);
}
