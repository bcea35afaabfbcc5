package org.synclab.transport;

import java.io.IOException;

/** This side's guard or the peer has refused a connection, and trying again will not help. The message says why. */
public final class RefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Makes one with its reason. */
    public RefusedException(String reason) {
        super(reason);
    }
}
