package org.synclab.transport;

/**
 * What is spoken over a connection. Two ends that name different services refuse each other.
 *
 * @param name the protocol and its version, such as {@code space/1}
 * @param maxFrameBytes the longest frame that this end accepts
 * @param maxConnections the most connections that a listener holds at once
 */
public record Service(String name, int maxFrameBytes, int maxConnections) {
    /** A service with frames of up to 16 MiB and up to 4,096 connections. */
    public static Service named(String name) {
        return new Service(name, 16 << 20, 4096);
    }
}
