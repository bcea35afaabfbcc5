package org.synclab.network;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SortedSet;
import java.util.function.BiConsumer;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Option;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Setting;
import org.synclab.protocol.spi.Verbatim;

/** An algorithm, whatever it is written in. Only {@link #cast} runs code, and only the referee's. */
public interface Blueprint {
    /** What it says of itself, as {@link org.synclab.protocol.Algorithm} defines it. The id and title are never empty. */
    record About(
            String id,
            String title,
            String description,
            String cost,
            String flaw,
            List<Assumption> assumes,
            List<String> events) {}

    /** What its own text calls it, such as the name of its class. */
    String name();

    /** What it says of itself. */
    About about();

    /** Its kind of problem. */
    Kind kind();

    /** Its kind's options, and then its own. */
    List<Option> options();

    /** The names of the messages that it declares. */
    SortedSet<String> messageTypes();

    /** Copies its messages and stored values. */
    Codec codec();

    /** The message with that {@linkplain Verbatim#encoded encoding}. */
    default Verbatim decode(String encoded) {
        throw new IllegalArgumentException(name() + " sends no such message");
    }

    /** The verbs that a timeline may use with it, perhaps {@link Kind#ANY_VERB}. */
    default List<String> verbs() {
        return List.of(kind().verbs());
    }

    /** The referee of its kind. */
    Role referee();

    /**
     * Gives each site's name and role, in order.
     *
     * @throws HandlerFailure if the referee throws, or asks for a role that the algorithm lacks
     */
    void cast(Setting setting, BiConsumer<String, Role> sites);

    /** Its text by relative path, the main file first, as far as its plugin ships it. */
    SequencedMap<String, String> files() throws IOException;

    /** Its text, if that is one file of which a user's copy would work. */
    Optional<String> standalone() throws IOException;
}
