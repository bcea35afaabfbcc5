package org.synclab.live;

import java.io.IOException;
import org.synclab.trace.Trace;

/** A live run broke off through no fault of the scenario, as when a worker is killed. */
public final class BrokenRunException extends IOException {
    private static final long serialVersionUID = 1L;

    private final transient Trace trace;

    /** The trace's ending has the same reason. */
    public BrokenRunException(String reason, Trace trace) {
        super(reason);
        this.trace = trace;
    }

    /** The run as far as it went. */
    public Trace trace() {
        return trace;
    }
}
