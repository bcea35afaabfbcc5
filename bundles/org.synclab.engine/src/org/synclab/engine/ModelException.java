package org.synclab.engine;

/** Code that a scenario brings has failed, or has a state that cannot be {@linkplain World#save saved}. */
public class ModelException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** An exception with that message, and no stack trace. */
    protected ModelException(String message) {
        super(message, null, false, false);
    }
}
