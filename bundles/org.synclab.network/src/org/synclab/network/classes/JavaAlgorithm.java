package org.synclab.network.classes;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.network.Blueprint;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Outside;
import org.synclab.network.Role;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Setting;

/** An algorithm as its classes and their annotations describe it. */
public final class JavaAlgorithm implements Blueprint {
    private final Class<?> type;
    private final About about;
    private final Class<?> referee;
    private final Kind kind;
    private final List<Class<?>> roles;
    private final Map<String, Option> options = new LinkedHashMap<>();

    /** Lends its annotation to a Java file that has none. */
    @Algorithm(id = "")
    private interface Undescribed {}

    /**
     * Reads a class's annotations.
     *
     * @param installed whether it comes from a plugin, and not from a user's file
     * @throws IllegalArgumentException if it is no proper algorithm, with the reason
     */
    public JavaAlgorithm(Class<?> type, boolean installed) {
        this.type = type;
        String name = type.getSimpleName();
        boolean plain = !installed && !type.isAnnotationPresent(Algorithm.class) && Site.class.isAssignableFrom(type);
        if (!((plain ? Undescribed.class : type).getAnnotation(Algorithm.class) instanceof Algorithm said)) {
            throw new IllegalArgumentException(name + " needs an annotation such as @Algorithm(id = \"my-algorithm\")");
        }
        if (said.roles().length == 0 && !Site.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(
                    name + " must extend the base class of a kind's sites, or name its roles");
        }
        roles = said.roles().length == 0 ? List.of(type) : List.of(said.roles());
        if (!(roles.getFirst().getAnnotation(Solves.class) instanceof Solves solves
                && solves.value().getAnnotation(Kind.class) instanceof Kind posed)) {
            throw new IllegalArgumentException(roles.getFirst().getSimpleName()
                    + " must extend a base class whose @Solves names a referee with a @Kind annotation");
        }
        referee = solves.value();
        kind = posed;
        String id = said.id().isEmpty() ? name : said.id();
        about = new About(
                id,
                said.title().isEmpty() ? id : said.title(),
                said.description(),
                said.cost(),
                said.flaw(),
                List.of(said.assumes()),
                List.of(said.events()));
        collectOptions(referee);
        Map<String, Option> ofKind = Map.copyOf(options);
        classes().forEach(this::collectOptions);
        if (!installed) {
            // A graded file must not be able to ease its own workload.
            options.putAll(ofKind);
        }
    }

    /** The names of its kind's options that it declares anew in vain. */
    public List<String> ignoredOptions() {
        return Stream.of(type.getDeclaredAnnotationsByType(Option.class))
                .filter(option -> !options.containsValue(option))
                .map(Option::name)
                .toList();
    }

    /** The base classes that tie its sites to their referee. */
    public List<Class<?>> bases() {
        return roles.stream()
                .flatMap(JavaAlgorithm::lineage)
                .filter(base -> base.getDeclaredAnnotation(Solves.class) != null)
                .toList();
    }

    @Override
    public String name() {
        return type.getSimpleName();
    }

    @Override
    public About about() {
        return about;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public List<Option> options() {
        return List.copyOf(options.values());
    }

    @Override
    public SortedSet<String> messageTypes() {
        return classes()
                .flatMap(JavaAlgorithm::lineage)
                .flatMap(owner -> Stream.of(owner.getNestHost().getNestMembers()))
                .filter(member -> Message.class.isAssignableFrom(member) && !member.isInterface())
                .map(Class::getSimpleName)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public Codec codec() {
        return Codec.of(Stream.concat(roles.stream(), Stream.of(referee)).toList());
    }

    @Override
    public Role referee() {
        return new JavaRole(referee, codec());
    }

    @Override
    public void cast(Setting setting, BiConsumer<String, Role> sites) {
        Map<Class<?>, Role> byBase = new HashMap<>();
        Input cast = new Input.Cast((name, base) -> sites.accept(name, byBase.computeIfAbsent(base, this::role)));
        referee().newMachine(0, 0, setting).handle(cast, Outside.NONE);
    }

    /** Its classes, and those of its package that they extend. */
    @Override
    public SequencedMap<String, String> files() throws IOException {
        SequencedMap<String, String> files = new LinkedHashMap<>();
        for (Class<?> owner : classes().flatMap(JavaAlgorithm::lineage).toList().reversed()) {
            if (owner.getPackage() == type.getPackage()) {
                String file = owner.getNestHost().getSimpleName() + ".java";
                try (InputStream text = owner.getResourceAsStream(file)) {
                    if (text == null) {
                        break;
                    }
                    files.put(
                            type.getPackageName() + "/" + file,
                            new String(text.readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        }
        return files;
    }

    @Override
    public Optional<String> standalone() throws IOException {
        boolean onTheApi = roles.equals(List.of(type))
                && lineage(type)
                                .filter(owner -> owner.getPackage() == type.getPackage())
                                .count()
                        == 1;
        return onTheApi ? files().values().stream().findFirst() : Optional.empty();
    }

    private Role role(Class<?> base) {
        return new JavaRole(
                roles.stream()
                        .filter(base::isAssignableFrom)
                        .findFirst()
                        .orElseThrow(() ->
                                new HandlerFailure("the algorithm has no class that extends " + base.getSimpleName())),
                codec());
    }

    private Stream<Class<?>> classes() {
        return Stream.concat(roles.stream(), Stream.of(type));
    }

    private void collectOptions(Class<?> declaring) {
        lineage(declaring)
                .flatMap(owner -> Stream.of(owner.getDeclaredAnnotationsByType(Option.class)))
                .forEach(option -> options.put(option.name(), option));
    }

    private static Stream<Class<?>> lineage(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        return parent == null ? Stream.empty() : Stream.concat(lineage(parent), Stream.of(type));
    }
}
