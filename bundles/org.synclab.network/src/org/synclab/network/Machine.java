package org.synclab.network;

import java.util.List;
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

    /** The line of its code that is having an effect just now, or at which its last input has failed; or else 0. */
    default int line() {
        return 0;
    }

    /** The line of the handler that its last input has run, or 0. */
    default int handlerLine() {
        return 0;
    }

    /** Whether it would put an input aside, since no handler fits that now. It changes nothing. */
    default boolean wouldHold(Input input) {
        return false;
    }

    /** The line of the handler that an input would run now, or 0 if that is unknown or there is none. It changes nothing. */
    default int lineFor(Input input) {
        return 0;
    }

    /** What it holds back that a report on its wait should name, each in a few words. */
    default List<String> held() {
        return List.of();
    }

    /** Forgets everything, as a crash does. */
    void reset();

    /** The value of one of its {@linkplain Role#variables variables}, as a scalar, a {@link Frozen} or a {@link Role.Value}. */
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
