package org.synclab.transport.space;

import java.time.Duration;

/**
 * What a server lets its clients use. Past a limit it refuses, and says which.
 *
 * @param connections the most connections on each port
 * @param waiters the most calls that wait, in all
 * @param waitersPerConnection the most calls that wait on one connection
 * @param storedBytes the most memory for tuples, as estimated from their fields
 * @param stall how long a client may leave replies unread, or a take unconfirmed
 */
public record Limits(int connections, int waiters, int waitersPerConnection, long storedBytes, Duration stall) {
    /** 4,096 connections, 100,000 waiters with 20,000 on a connection, 256 MiB, and 30 seconds. */
    public static final Limits DEFAULT = new Limits(4096, 100_000, 20_000, 256L << 20, Duration.ofSeconds(30));

    /** Refuses limits that are not positive. */
    public Limits {
        if (connections < 1 || waiters < 1 || waitersPerConnection < 1 || storedBytes < 1 || !stall.isPositive()) {
            throw new IllegalArgumentException("every limit must be above 0");
        }
    }

    /** The most clients, connected or away, whose last changes are remembered: twice the connections. */
    public long sessions() {
        return 2L * connections;
    }

    /** The most memory for the templates of waiting calls: 2 KiB for each that may wait, and 2 MiB at least. */
    public long waitingBytes() {
        return Math.max(2048L * waiters, 2L << 20);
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
