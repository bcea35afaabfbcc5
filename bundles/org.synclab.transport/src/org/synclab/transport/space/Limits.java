package org.synclab.transport.space;

import java.time.Duration;

/**
 * What a server lets its clients use. Past a limit it refuses, and says which. It is immutable: start from {@link
 * #DEFAULT}. A limit that is not above 0 is refused with an {@link IllegalArgumentException}.
 */
public final class Limits {
    /** 4,096 connections, 100,000 waiters with 20,000 on a connection, 256 MiB, and 30 seconds. */
    public static final Limits DEFAULT = new Limits(4096, 100_000, 20_000, 256L << 20, Duration.ofSeconds(30));

    private final int connections;
    private final int waiters;
    private final int waitersPerConnection;
    private final long storedBytes;
    private final Duration stall;

    private Limits(int connections, int waiters, int waitersPerConnection, long storedBytes, Duration stall) {
        if (connections < 1 || waiters < 1 || waitersPerConnection < 1 || storedBytes < 1 || !stall.isPositive()) {
            throw new IllegalArgumentException("every limit must be above 0");
        }
        this.connections = connections;
        this.waiters = waiters;
        this.waitersPerConnection = waitersPerConnection;
        this.storedBytes = storedBytes;
        this.stall = stall;
    }

    /** The most connections on each port. */
    public int connections() {
        return connections;
    }

    /** The most calls that wait, in all. */
    public int waiters() {
        return waiters;
    }

    /** The most calls that wait on one connection. */
    public int waitersPerConnection() {
        return waitersPerConnection;
    }

    /** The most memory for the tuples that clients have put, as estimated from their fields. */
    public long storedBytes() {
        return storedBytes;
    }

    /** How long a client may leave replies unread, or a take unconfirmed. */
    public Duration stall() {
        return stall;
    }

    /** These limits with another for connections. */
    public Limits withConnections(int other) {
        return new Limits(other, waiters, waitersPerConnection, storedBytes, stall);
    }

    /** These limits with others for waiters. */
    public Limits withWaiters(int inAll, int perConnection) {
        return new Limits(connections, inAll, perConnection, storedBytes, stall);
    }

    /** These limits with another for stored bytes. */
    public Limits withStoredBytes(long other) {
        return new Limits(connections, waiters, waitersPerConnection, other, stall);
    }

    /** These limits with another time for stalled clients. */
    public Limits withStall(Duration other) {
        return new Limits(connections, waiters, waitersPerConnection, storedBytes, other);
    }
}
