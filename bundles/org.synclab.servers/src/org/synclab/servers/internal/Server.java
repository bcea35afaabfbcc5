package org.synclab.servers.internal;

import java.io.IOException;

/** A server model. Its constructor hires any standing workers, so that measuring starts when they are ready. */
public interface Server {
    /** The main thread's loop. It ends only by interruption or failure. */
    void serve(Inbox inbox) throws IOException, InterruptedException;
}
