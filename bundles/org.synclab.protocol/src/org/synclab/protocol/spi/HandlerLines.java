package org.synclab.protocol.spi;

import java.util.Map;

/**
 * Where a site's class takes its inputs, in the user's file that it comes from. A line that is unknown is 0.
 *
 * @param branches for each type of message that {@code onMessage} tests for in one line only, that line
 */
public record HandlerLines(int onMessage, Map<String, Integer> branches, int onTimer) {
    /** Of a class whose text is not at hand. */
    public static final HandlerLines NONE = new HandlerLines(0, Map.of(), 0);

    /** A class loader that has read the text of its classes. */
    public interface Source {
        /** Those of one of its classes. */
        HandlerLines handlersOf(Class<?> site);
    }

    /** Those of that class. */
    public static HandlerLines of(Class<?> site) {
        return site.getClassLoader() instanceof Source source ? source.handlersOf(site) : NONE;
    }

    /** The line that takes the input. */
    public int lineFor(Input input) {
        return switch (input) {
            case Input.Deliver(int from, Payload message)
            when onMessage != 0 -> branches.getOrDefault(message.name(), onMessage);
            case Input.Timeout timeout -> onTimer;
            default -> 0;
        };
    }
}
