package org.synclab.network.internal;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Restamping;
import org.synclab.protocol.spi.StampMeter;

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

    /** The same in a saved state. Only a search's machines tell that. */
    default @Nullable Object variable(int state, int index) {
        throw new UnsupportedOperationException();
    }

    /** The state as a number. */
    int save();

    /** Goes to a saved state. */
    void restore(int state);

    /** A saved state with its stamps replaced. Only a search's machines do that. */
    default int restamped(int state, Restamping change) {
        throw new UnsupportedOperationException();
    }

    /** The sum of its handlers' {@linkplain StampMeter reaches} since it was restored. Measuring begins at the first call. */
    default long reach() {
        return StampMeter.UNBOUNDED;
    }
}
