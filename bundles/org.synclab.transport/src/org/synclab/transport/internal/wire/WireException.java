package org.synclab.transport.internal.wire;

import org.synclab.space.SpaceException;

/** Something cannot be put on the wire, or what came from it makes no sense. */
public final class WireException extends SpaceException {
    private static final long serialVersionUID = 1L;

    /** Makes one with its reason. */
    public WireException(String message) {
        super(message);
    }
}
