package org.synclab.network.internal;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.protocol.spi.Input;

/** A {@link Machine} as a world holds it, with a number for each of its states. */
public interface Numbered {
    /** As {@link Machine#handle}. */
    void handle(Input input, Outside outside);

    /** The machine itself, where it runs in place. Only a world that records needs to look at it. */
    default Optional<Machine> inPlace() {
        return Optional.empty();
    }

    /** As {@link Machine#reset}. */
    void reset();

    /** As {@link Machine#variable}. */
    @Nullable
    Object variable(int index);

    /** The state as a number. */
    int save();

    /** Goes to a saved state. */
    void restore(int state);
}
