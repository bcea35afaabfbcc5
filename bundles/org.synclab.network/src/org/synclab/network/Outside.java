package org.synclab.network;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Effect;

/** Carries out a machine's effects. */
@FunctionalInterface
public interface Outside {
    /** Stands in while no handler runs. */
    Outside NONE = effect -> {
        throw new HandlerFailure("only a handler can do this, and no constructor, field initializer or review");
    };

    /**
     * Carries one out, and returns the answer if it asks for one.
     *
     * @throws Halt to cut the handler short
     */
    @Nullable
    Object perform(Effect effect);

    /** Unwinds a handler whose site has crashed, or whose run is over. */
    final class Halt extends Error {
        /** It carries nothing, so one is enough. */
        public static final Halt NOW = new Halt();

        private static final long serialVersionUID = 1L;

        private Halt() {
            super(null, null, false, false);
        }
    }
}
