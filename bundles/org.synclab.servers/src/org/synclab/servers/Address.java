package org.synclab.servers;

import org.synclab.transport.Endpoint;

/** Reads addresses. */
public final class Address {
    private Address() {}

    /** The same as {@link Endpoint#parse}. */
    public static Endpoint parse(String text) {
        return Endpoint.parse(text);
    }
}
