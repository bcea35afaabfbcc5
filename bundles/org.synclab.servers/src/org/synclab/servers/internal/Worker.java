package org.synclab.servers.internal;

import java.io.IOException;

/** Whoever does the work of a request: the calling thread, or another process. */
public interface Worker {
    /** Returns when the work is done. */
    void perform(int millis) throws IOException, InterruptedException;

    /** Tells this thread or process from the server's others. */
    long id();
}
