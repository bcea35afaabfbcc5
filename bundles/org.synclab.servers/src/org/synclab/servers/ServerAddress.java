package org.synclab.servers;

/**
 * Where a server to be measured listens.
 *
 * @param host a name, an IPv4 address, or an IPv6 address in brackets
 * @param port the TCP port
 */
public record ServerAddress(String host, int port) {
    /**
     * Reads {@code HOST:PORT}.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static ServerAddress parse(String text) {
        String[] parts = text.strip().split(":(?=\\d{1,9}$)");
        if (parts.length != 2 || !parts[0].matches("\\[[^\\]\\s]+]|[^:/\\s\\[\\]]+")) {
            throw new IllegalArgumentException("'" + text + "' is not HOST:PORT, such as localhost:7000");
        }
        int port = Integer.parseInt(parts[1]);
        if (port > 65_535) {
            throw new IllegalArgumentException("a port is a number from 0 to 65535, not " + port);
        }
        return new ServerAddress(parts[0], port);
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
