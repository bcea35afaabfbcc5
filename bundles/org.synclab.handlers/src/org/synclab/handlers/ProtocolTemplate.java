package org.synclab.handlers;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.synclab.language.ScenarioFile;

/** A working start for a protocol of one's own: one scenario, whose expectations it meets. */
public enum ProtocolTemplate {
    /** Mutual exclusion through a coordinator. */
    MUTEX,
    /** At-least-once calls. */
    RPC,
    /** Flooding, which no referee judges. */
    NETWORK;

    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{Nd}_]{0,99}");

    /** The kind that it solves, as users type it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What is wrong with this name for the new protocol, if anything. */
    public Optional<String> objectTo(String name) {
        if (!NAME.matcher(name).matches()) {
            return Optional.of(
                    "\"" + name + "\" cannot name a protocol: start with a letter, and use only letters, digits and _");
        }
        return ScenarioFile.parse(name, text(name)).hasErrors()
                ? Optional.of("'" + name + "' is a word of the language; try my_" + name)
                : Optional.empty();
    }

    /** The text of the scenario, for a protocol of that name. */
    public String text(String name) {
        String resource = "templates/" + id() + ".txt";
        try (InputStream bytes = Objects.requireNonNull(ProtocolTemplate.class.getResourceAsStream(resource))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8).replace("__NAME__", name);
        } catch (IOException e) {
            throw new IllegalStateException("the installation is damaged: cannot read " + resource, e);
        }
    }
}
