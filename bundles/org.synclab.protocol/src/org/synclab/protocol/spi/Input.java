package org.synclab.protocol.spi;

import java.util.function.BiConsumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.Review;
import org.synclab.protocol.Site;

/**
 * What a site or a referee reacts to. Those that a search looks up most spell out {@code equals} and {@code hashCode}, since a record's own
 * are slow until they are optimised, and by then most checks are over.
 */
public sealed interface Input {
    /** The same with the stamps in its message replaced. */
    default Input restamped(Restamping change) {
        return switch (this) {
            case Deliver(int from, Payload message) -> new Deliver(from, message.restamped(change));
            case Report(int site, Payload report) -> new Report(site, report.restamped(change));
            case Use(int site, Payload request) -> new Use(site, request.restamped(change));
            case Received(int from, int to, Payload tag) -> new Received(from, to, tag.restamped(change));
            case Lost(int from, int to, Payload tag) -> new Lost(from, to, tag.restamped(change));
            case Doubled(int from, int to, Payload tag) -> new Doubled(from, to, tag.restamped(change));
            default -> this;
        };
    }

    /** The run begins. */
    record Start() implements Input {}

    /** That site is back after a crash. */
    record Restarted(int site) implements Input {}

    /** The options are to be judged. */
    record Inspect(Review review) implements Input {}

    /** For a site: a message arrives. */
    record Deliver(int from, Payload message) implements Input {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Deliver that && from == that.from && message.equals(that.message);
        }

        @Override
        public int hashCode() {
            return message.hashCode() + from;
        }
    }

    /** For a site: a timer fires. */
    record Timeout(String name) implements Input {}

    /** For a site: the referee has it act. */
    record Prompt(String verb) implements Input {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Prompt that && verb.equals(that.verb);
        }

        @Override
        public int hashCode() {
            return verb.hashCode();
        }
    }

    /** For the referee: name each site and its role. */
    record Cast(BiConsumer<String, Class<? extends Site>> casting) implements Input {}

    /** For the referee: a site reports. */
    record Report(int site, Payload report) implements Input {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Report that && site == that.site && report.equals(that.report);
        }

        @Override
        public int hashCode() {
            return report.hashCode() + site;
        }
    }

    /** For the referee: a site uses the shared resource. */
    record Use(int site, Payload request) implements Input {}

    /** For the referee: a site has crashed. */
    record Crashed(int site) implements Input {}

    /** For the referee: a site's watched messages are no longer in flight. */
    record Settled(int site) implements Input {}

    /** For a referee that watches messages: one is sent, and the answer, if any, is its tag. */
    record Sent(int from, int to, String type) implements Input {}

    /** For the referee: a message with that tag arrives. */
    record Received(int from, int to, Payload tag) implements Input {}

    /** For the referee: a message with that tag is lost. */
    record Lost(int from, int to, Payload tag) implements Input {}

    /** For the referee: a message with that tag is doubled. */
    record Doubled(int from, int to, Payload tag) implements Input {}

    /** For a referee that watches the end: nothing is left to do. */
    record End() implements Input {}
}
