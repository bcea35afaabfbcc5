package org.synclab.transport.space;

import org.synclab.transport.Endpoint;

/**
 * Where a served space is.
 *
 * @param server the server
 * @param name the name of the space
 */
public record SpaceAddress(Endpoint server, String name) {
    /**
     * Reads {@code HOST:PORT/NAME}.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static SpaceAddress parse(String text) {
        String[] parts = text.strip().split("/", 2);
        if (parts.length < 2 || parts[1].isEmpty() || parts[1].startsWith("/")) {
            throw new IllegalArgumentException("'" + text + "' is not HOST:PORT/NAME, such as localhost:7400/main");
        }
        return new SpaceAddress(Endpoint.parse(parts[0]), parts[1]);
    }

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        return server + "/" + name;
    }
}
