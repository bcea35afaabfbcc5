package org.synclab.transport;

/** A port that accepts connections. */
public interface Listener extends AutoCloseable {
    /** Where it listens, with the port that it really got. */
    Endpoint endpoint();

    /** Stops accepting. The connections that were made stay open. */
    @Override
    void close();
}
