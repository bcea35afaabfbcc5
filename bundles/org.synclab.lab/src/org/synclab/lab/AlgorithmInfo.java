package org.synclab.lab;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.language.value.Values;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/**
 * What an algorithm's annotations say. Reading them runs none of its code.
 *
 * @param type the annotated class
 * @param about its annotation
 * @param referee the referee of its kind
 * @param roles the classes of its sites
 * @param options its kind's options and then its own
 * @param plugin the plugin that brings it, or empty for a Java file
 * @param version that plugin's version
 */
public record AlgorithmInfo(
        Class<?> type,
        Algorithm about,
        Class<? extends Referee> referee,
        List<Class<? extends Site>> roles,
        List<Option> options,
        String plugin,
        String version) {
    /** Lends its annotation to a Java file that has none. */
    @Algorithm(id = "")
    private interface Undescribed {}

    /**
     * Reads a class's annotations.
     *
     * @throws IllegalArgumentException if it is no proper algorithm, with the reason
     */
    public static AlgorithmInfo of(Class<?> type, String plugin, String version) {
        String name = type.getSimpleName();
        boolean plain =
                plugin.isEmpty() && !type.isAnnotationPresent(Algorithm.class) && Site.class.isAssignableFrom(type);
        if (!((plain ? Undescribed.class : type).getAnnotation(Algorithm.class) instanceof Algorithm about)) {
            throw new IllegalArgumentException(name + " needs an annotation such as @Algorithm(id = \"my-algorithm\")");
        }
        if (about.roles().length == 0 && !Site.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(
                    name + " must extend the base class of a kind's sites, or name its roles");
        }
        List<Class<? extends Site>> roles =
                about.roles().length == 0 ? List.of(type.asSubclass(Site.class)) : List.of(about.roles());
        if (!(roles.getFirst().getAnnotation(Solves.class) instanceof Solves solves)
                || !solves.value().isAnnotationPresent(Kind.class)) {
            throw new IllegalArgumentException(roles.getFirst().getSimpleName()
                    + " must extend a base class whose @Solves names a referee with a @Kind annotation");
        }
        Map<String, Option> options = new LinkedHashMap<>();
        collect(solves.value(), options);
        Map<String, Option> ofKind = Map.copyOf(options);
        roles.forEach(role -> collect(role, options));
        collect(type, options);
        if (plugin.isEmpty()) {
            // A graded file must not be able to ease its own workload.
            options.putAll(ofKind);
        }
        return new AlgorithmInfo(type, about, solves.value(), roles, List.copyOf(options.values()), plugin, version);
    }

    /** What a scenario calls it. */
    public String id() {
        return about.id().isEmpty() ? type.getSimpleName() : about.id();
    }

    /** The name to show. */
    public String title() {
        return about.title().isEmpty() ? id() : about.title();
    }

    /** Whether it is wrong on purpose; the annotation's flaw says how. */
    public boolean isWrong() {
        return !about.flaw().isEmpty();
    }

    /** Its kind of problem. */
    public Kind kind() {
        return Objects.requireNonNull(referee.getAnnotation(Kind.class));
    }

    /** The names of the message records that its classes declare. */
    public SortedSet<String> messageTypes() {
        return Stream.<Class<?>>concat(Stream.of(type), roles.stream())
                .flatMap(AlgorithmInfo::lineage)
                .flatMap(owner -> Stream.of(owner.getNestHost().getNestMembers()))
                .filter(member -> Message.class.isAssignableFrom(member) && !member.isInterface())
                .map(Class::getSimpleName)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Its Java source, if its plugin ships that beside the class. */
    public Optional<String> source() throws IOException {
        try (InputStream in = type.getResourceAsStream(type.getNestHost().getSimpleName() + ".java")) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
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

    static Stream<Class<?>> lineage(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        return parent == null ? Stream.empty() : Stream.concat(lineage(parent), Stream.of(type));
    }

    private static void collect(Class<?> type, Map<String, Option> options) {
        lineage(type)
                .flatMap(owner -> Stream.of(owner.getDeclaredAnnotationsByType(Option.class)))
                .forEach(option -> options.put(option.name(), option));
    }
}
