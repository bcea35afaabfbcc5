package org.synclab.protocol.spi;

/** A field, a message or a stored value holds what cannot be copied. That is no fault of the algorithm's logic. */
public final class UnfitException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    UnfitException(String message) {
        super(message);
    }
}
