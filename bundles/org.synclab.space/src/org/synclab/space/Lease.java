package org.synclab.space;

import java.time.Duration;

/** A tuple taken on approval. Nobody else sees it meanwhile; unless confirmed, it returns to its old place in line. */
public interface Lease {
    /** The tuple. */
    Tuple tuple();

    /** Makes the take final. False if the lease had already ended, so that another may have the tuple. */
    boolean confirm();

    /** Lets the lease run for this term from now. False if it had already ended. */
    boolean renew(Duration term);

    /** Returns the tuple now. Does nothing if the lease has ended. */
    void release();
}
