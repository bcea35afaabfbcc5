package org.synclab.space.internal;

import java.time.Duration;
import org.synclab.space.Lease;
import org.synclab.space.Tuple;

/** A match with nothing to give back, because it was read or taken for good: a lease that has already ended. */
record Copy(Tuple tuple) implements Lease {
    @Override
    public boolean confirm() {
        return false;
    }

    @Override
    public boolean renew(Duration term) {
        return false;
    }

    @Override
    public void release() {
        // The space is owed nothing.
    }
}
