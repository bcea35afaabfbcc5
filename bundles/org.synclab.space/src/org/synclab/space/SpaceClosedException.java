package org.synclab.space;

/** The space, or the connection to it, was closed before or during a call. */
public final class SpaceClosedException extends SpaceException {
    private static final long serialVersionUID = 1L;

    /** Makes one with its reason. */
    public SpaceClosedException(String message) {
        super(message);
    }
}
