package org.synclab.lab;

import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.AnnotationFormatError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.synclab.language.SourceText;
import org.synclab.network.Blueprint;
import org.synclab.network.classes.JavaAlgorithm;
import org.synclab.protocol.AlgorithmLibrary;
import org.synclab.protocol.NetworkSite;

/** The installed algorithms. A plugin that is broken, or repeats an id, is left out with its reason. */
public final class Catalog {
    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<String, AlgorithmInfo> algorithms = new LinkedHashMap<>();
    private final List<Refusal> refusals = new ArrayList<>();
    private final SequencedSet<Class<?>> bases = new LinkedHashSet<>();
    private final Supplier<List<Offer>> offers;

    /** What a bundle brings, with its name and version. */
    public record Plugin(String name, String version, AlgorithmLibrary library, Shipment shipment) {
        /** The library of a plugin that registers none. */
        public static final AlgorithmLibrary NO_LIBRARY = List::of;

        /** A plugin that has only a library. */
        public Plugin(String name, String version, AlgorithmLibrary library) {
            this(name, version, library, Shipment.NONE);
        }

        /** The folder that its examples go into. */
        public String folder() {
            Class<?> owner = library.getClass();
            return library == NO_LIBRARY
                    ? name
                    : owner.getPackageName().isEmpty() ? owner.getName() : owner.getPackageName();
        }

        /** The examples that its library lists or, if it has none, that it ships. */
        public List<SourceText> examples() throws IOException {
            List<SourceText> examples = new ArrayList<>(library == NO_LIBRARY ? shipment.examples() : List.of());
            for (String example : library.examples()) {
                try (InputStream bytes = library.getClass().getResourceAsStream(example)) {
                    if (bytes == null) {
                        throw new IOException("the example " + example + " is missing from " + name);
                    }
                    examples.add(SourceText.read(example, bytes));
                }
            }
            return examples;
        }

        /** The texts of its {@link #examples}, by their paths in a folder of all examples. */
        public SequencedMap<String, String> examplesByPath() throws IOException {
            SequencedMap<String, String> texts = new LinkedHashMap<>();
            examples()
                    .forEach(each ->
                            texts.put(folder() + "/" + Path.of(each.name()).getFileName(), each.text()));
            return texts;
        }

        /** For a library on a plain class path, which its package names. */
        public static Plugin of(AlgorithmLibrary library) {
            String version = library.getClass().getPackage().getImplementationVersion();
            return new Plugin(
                    library.getClass().getPackageName().replace(".internal", ""),
                    version == null ? "" : version,
                    library);
        }
    }

    /** Why a plugin is left out. */
    public record Refusal(String plugin, String reason) {}

    /**
     * A plugin that comes with SyncLab, and can be installed by its id.
     *
     * @param algorithms the ids of its protocols
     * @param kinds the ids of its kinds of problem
     * @param bases the simple names of their base classes
     */
    public record Offer(
            String id,
            String version,
            String description,
            Path jar,
            List<String> algorithms,
            List<String> kinds,
            List<String> bases) {}

    /** Of two plugins with one id, the earlier wins. */
    public Catalog(List<Plugin> candidates) {
        this(candidates, List.of(), List::of);
    }

    /** The same, beside some plugins that could not be loaded at all, and some that could be installed. */
    public Catalog(List<Plugin> candidates, List<Refusal> unloaded, Supplier<List<Offer>> offers) {
        this.offers = offers;
        // A protocol may solve the kind of a later plugin, so one that is refused is tried again while others get in.
        List<Plugin> left = new ArrayList<>(candidates);
        do {
            refusals.clear();
            refusals.addAll(unloaded);
        } while (left.removeIf(this::admit));
    }

    /** The libraries that {@link ServiceLoader} finds. */
    public static Catalog fromClassPath() {
        return new Catalog(ServiceLoader.load(AlgorithmLibrary.class).stream()
                .map(found -> Plugin.of(found.get()))
                .toList());
    }

    /** This catalog and some more algorithms, as a test needs it. */
    public Catalog with(Class<?>... more) {
        return new Catalog(
                Stream.concat(plugins.stream(), Stream.of(new Plugin("test", "", () -> List.of(more))))
                        .toList(),
                refusals,
                offers);
    }

    /** The plugins that were accepted. */
    public List<Plugin> plugins() {
        return List.copyOf(plugins);
    }

    /** The plugins that were left out. */
    public List<Refusal> refusals() {
        return List.copyOf(refusals);
    }

    /** All algorithms, in their plugins' order. */
    public List<AlgorithmInfo> algorithms() {
        return List.copyOf(algorithms.values());
    }

    /** The algorithm with that id. */
    public Optional<AlgorithmInfo> find(String id) {
        return Optional.ofNullable(algorithms.get(id));
    }

    /** The base classes that tie sites to a referee, on which a Java file may build. */
    public List<Class<?>> siteBases() {
        return Stream.concat(bases.stream(), Stream.of(NetworkSite.class))
                .distinct()
                .toList();
    }

    /** The words that tell how to get something, if a plugin that is not installed has it; else none. May read files. */
    public String whereToGet(Predicate<Offer> has) {
        return offers.get().stream()
                .filter(offer ->
                        plugins.stream().noneMatch(plugin -> plugin.name().equals(offer.id())))
                .filter(has)
                .findFirst()
                .map(offer -> "comes with the plugin '" + offer.id()
                        + "'; install it under Tools > Plugins, or with: synclab plugin install " + offer.id())
                .orElse("");
    }

    private boolean admit(Plugin plugin) {
        try {
            List<JavaAlgorithm> classes = plugin.library().algorithms().stream()
                    .map(type -> new JavaAlgorithm(type, true))
                    .toList();
            List<Class<?>> own = Stream.concat(
                            classes.stream().flatMap(java -> java.bases().stream()), plugin.shipment().kinds().stream())
                    .toList();
            List<Class<?>> known =
                    Stream.concat(siteBases().stream(), own.stream()).distinct().toList();
            Map<String, AlgorithmInfo> brought = describe(
                    plugin,
                    Stream.concat(classes.stream(), plugin.shipment().compile(known).stream())
                            .toList());
            Stream.concat(plugins.stream(), Stream.of(plugin))
                    .flatMap(each -> each.shipment().kinds().stream())
                    .forEach(declared -> requireAlone(declared, known));
            algorithms.putAll(brought);
            bases.addAll(own);
            plugins.add(plugin);
            return true;
        } catch (RuntimeException | LinkageError | AnnotationFormatError broken) {
            String reason = broken instanceof IllegalArgumentException ? broken.getMessage() : broken.toString();
            refusals.add(new Refusal(plugin.name(), String.valueOf(reason)));
            return false;
        }
    }

    /** A protocol names its kind by the id alone. */
    private static void requireAlone(Class<?> base, List<Class<?>> others) {
        for (Class<?> other : others) {
            if (Shipment.kindOf(other).equals(Shipment.kindOf(base))
                    && Shipment.refereeOf(other) != Shipment.refereeOf(base)) {
                throw new IllegalArgumentException("two kinds of problem have the id \"" + Shipment.kindOf(base)
                        + "\": those of " + other.getName() + " and " + base.getName());
            }
        }
    }

    private Map<String, AlgorithmInfo> describe(Plugin plugin, List<Blueprint> blueprints) {
        Map<String, AlgorithmInfo> brought = new LinkedHashMap<>();
        for (Blueprint blueprint : blueprints) {
            AlgorithmInfo info = new AlgorithmInfo(blueprint, plugin.name(), plugin.version());
            AlgorithmInfo earlier =
                    algorithms.containsKey(info.id()) ? algorithms.get(info.id()) : brought.put(info.id(), info);
            if (earlier != null) {
                throw new IllegalArgumentException(
                        "the algorithm id \"" + info.id() + "\" is already taken by " + earlier.plugin());
            }
        }
        return brought;
    }
}
