package org.synclab.engine;

/** A check cannot give a verdict, because the code under it is no deterministic machine. The message says why. */
public final class UncheckableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** An exception with that message. */
    public UncheckableException(String message) {
        super(message);
    }
}
