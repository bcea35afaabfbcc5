package org.synclab.lab;

import java.lang.annotation.AnnotationFormatError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.synclab.network.classes.JavaAlgorithm;
import org.synclab.protocol.AlgorithmLibrary;
import org.synclab.protocol.NetworkSite;

/** The installed algorithms. A plugin that is broken, or repeats an id, is left out with its reason. */
public final class Catalog {
    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<String, AlgorithmInfo> algorithms = new LinkedHashMap<>();
    private final List<Refusal> refusals = new ArrayList<>();

    /** A library, with the name and version of the bundle that brings it. */
    public record Plugin(String name, String version, AlgorithmLibrary library) {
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

    /** Of two plugins with one id, the earlier wins. */
    public Catalog(List<Plugin> candidates) {
        this(candidates, List.of());
    }

    /** The same, beside some plugins that could not be loaded at all. */
    public Catalog(List<Plugin> candidates, List<Refusal> unloaded) {
        refusals.addAll(unloaded);
        for (Plugin plugin : candidates) {
            try {
                algorithms.putAll(read(plugin));
                plugins.add(plugin);
            } catch (RuntimeException | LinkageError | AnnotationFormatError broken) {
                String reason = broken instanceof IllegalArgumentException ? broken.getMessage() : broken.toString();
                refusals.add(new Refusal(plugin.name(), String.valueOf(reason)));
            }
        }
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
                refusals);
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
        Stream<Class<?>> used = algorithms.values().stream()
                .map(AlgorithmInfo::blueprint)
                .flatMap(blueprint -> blueprint instanceof JavaAlgorithm java ? java.bases().stream() : Stream.empty());
        return Stream.concat(used, Stream.of(NetworkSite.class)).distinct().toList();
    }

    private Map<String, AlgorithmInfo> read(Plugin plugin) {
        Map<String, AlgorithmInfo> brought = new LinkedHashMap<>();
        for (Class<?> type : plugin.library().algorithms()) {
            AlgorithmInfo info = new AlgorithmInfo(new JavaAlgorithm(type, true), plugin.name(), plugin.version());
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
