package org.synclab.engine;

/** A check cannot give a verdict, because the code under it is no deterministic machine. The message says why. */
public final class UncheckableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** An exception with that message. */
    public UncheckableException(String message) {
        super(message);
    }

    /** For a run that a check has found, and that goes otherwise when it is replayed. */
    public static UncheckableException irreproducible() {
        return new UncheckableException("a run that the check found does not happen again, so some handler depends on"
                + " more than its fields, such as the order of a HashSet or HashMap; use sorted ones");
    }
}
