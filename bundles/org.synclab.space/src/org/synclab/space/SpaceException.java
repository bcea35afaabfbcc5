package org.synclab.space;

/** An operation on a space could not be carried out. The message says why, in words for a user. */
public class SpaceException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Makes one with its reason. */
    public SpaceException(String message) {
        super(message);
    }
}
