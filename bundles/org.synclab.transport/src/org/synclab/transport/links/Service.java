package org.synclab.transport.links;

/**
 * What is spoken over a connection. Two ends that name different services refuse each other.
 *
 * @param name the protocol and its version, such as {@code space/1}
 * @param maxFrameBytes the longest frame that this end accepts
 * @param maxConnections the most connections that a listener holds at once
 */
public record Service(String name, int maxFrameBytes, int maxConnections) {}
