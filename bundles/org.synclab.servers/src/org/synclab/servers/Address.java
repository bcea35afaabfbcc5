package org.synclab.servers;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a server listens.
 *
 * @param host a name or a numeric address; one of IPv6 stands in square brackets
 * @param port from 1 to 65535
 */
public record Address(String host, int port) {
    private static final Pattern FORM = Pattern.compile("([^\\s:/\\[\\]]+|\\[[^\\s\\]]+]):([0-9]{1,5})");
    private static final int MAX_PORT = 65_535;

    /** Refuses a port that cannot exist. */
    public Address {
        if (port < 1 || port > MAX_PORT) {
            throw new IllegalArgumentException("a port must be from 1 to " + MAX_PORT + ", not " + port);
        }
    }

    /**
     * Reads {@code HOST:PORT}.
     *
     * @throws IllegalArgumentException with a message for the user, if the text has another form
     */
    public static Address parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("\"" + text + "\" is not HOST:PORT, such as localhost:7000");
        }
        return new Address(parts.group(1), Integer.parseInt(parts.group(2)));
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
