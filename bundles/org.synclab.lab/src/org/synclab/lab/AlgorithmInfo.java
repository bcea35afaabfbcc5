package org.synclab.lab;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.synclab.language.value.Values;
import org.synclab.network.Blueprint;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Option;

/**
 * An algorithm as the front ends see it. None of this runs its code.
 *
 * @param blueprint the algorithm
 * @param plugin the plugin that brings it, or empty for a user's file
 * @param version that plugin's version
 */
public record AlgorithmInfo(Blueprint blueprint, String plugin, String version) {
    /** What a scenario calls it. */
    public String id() {
        return blueprint.about().id();
    }

    /** The name to show. */
    public String title() {
        return blueprint.about().title();
    }

    /** What its own text calls it, such as the name of its class. */
    public String name() {
        return blueprint.name();
    }

    /** How it works. */
    public String description() {
        return blueprint.about().description();
    }

    /** Its theoretical cost in words. */
    public String cost() {
        return blueprint.about().cost();
    }

    /** What goes wrong, if it is wrong on purpose. */
    public String flaw() {
        return blueprint.about().flaw();
    }

    /** Whether it is wrong on purpose. */
    public boolean isWrong() {
        return !flaw().isEmpty();
    }

    /** What it relies on, whatever the options. */
    public List<Assumption> assumes() {
        return blueprint.about().assumes();
    }

    /** Its kind of problem. */
    public Kind kind() {
        return blueprint.kind();
    }

    /** Its kind's options, and then its own. */
    public List<Option> options() {
        return blueprint.options();
    }

    /** The names of the messages that it declares. */
    public SortedSet<String> messageTypes() {
        return blueprint.messageTypes();
    }

    /** Its main file's text, if its plugin ships that. */
    public Optional<String> source() throws IOException {
        return files().values().stream().findFirst();
    }

    /** See {@link Blueprint#files}. */
    public SequencedMap<String, String> files() throws IOException {
        return blueprint.files();
    }

    /** See {@link Blueprint#standalone}. */
    public Optional<String> standalone() throws IOException {
        return blueprint.standalone();
    }

    /** What an option accepts, such as {@code an int, a list of ints or "forever"}. */
    public static String accepted(Option option) {
        List<String> parts = new ArrayList<>();
        for (Option.Type type : option.types()) {
            parts.add(
                    switch (type) {
                        case INT -> "an int";
                        case FLOAT -> "a number";
                        case BOOL -> "true or false";
                        case STRING -> "a string";
                        case DURATION -> "a duration such as 5 or 1..10";
                        case INT_LIST -> "a list of ints";
                        case SITE_SETS -> "a list with a list of sites for each site";
                    });
        }
        Stream.of(option.choices()).map(Values::literal).forEach(parts::add);
        return parts.size() < 2
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, parts.size() - 1)) + " or " + parts.getLast();
    }
}
