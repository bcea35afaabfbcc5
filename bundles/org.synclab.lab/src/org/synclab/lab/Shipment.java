package org.synclab.lab;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.handlers.ProtocolAlgorithm;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.model.ProtocolDef;
import org.synclab.network.Blueprint;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/**
 * What a plugin brings without registering anything: the texts in its folders, and the kinds that its manifest names.
 *
 * @param kinds the base classes of its kinds of problem
 * @param texts by their paths in the plugin
 */
public record Shipment(List<Class<?>> kinds, SortedMap<String, SourceText> texts) {
    /** Nothing. */
    public static final Shipment NONE = new Shipment(List.of(), Collections.emptySortedMap());

    /** The manifest's header that lists base classes. */
    public static final String KINDS_HEADER = "SyncLab-Kinds";

    private static final String PROTOCOLS = "protocols/";
    private static final String EXAMPLES = "examples/";
    private static final String MANUAL = "manual.md";

    /** The first error in one of its files. */
    public static final class Mistake extends IllegalArgumentException {
        private final String place;
        private final String problem;

        Mistake(ScenarioException errors) {
            Diagnostic first = errors.diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .findFirst()
                    .orElseThrow();
            place = first.file() + ":" + first.line() + ":" + first.column();
            problem = first.message();
        }

        /** The file's path in the plugin, the line and the column. */
        public String place() {
            return place;
        }

        /** What is wrong there. */
        public String problem() {
            return problem;
        }

        @Override
        public String getMessage() {
            return place + ": " + problem;
        }
    }

    /** Opens one of a plugin's files. */
    @FunctionalInterface
    public interface Opener {
        /** The content of the file with that path. */
        InputStream open(String path) throws IOException;
    }

    /**
     * Reads those of a plugin's files that matter.
     *
     * @param kinds the value of {@link #KINDS_HEADER}
     * @throws IllegalArgumentException if a class or a text cannot be used, with the reason
     */
    public static Shipment read(Collection<String> paths, Opener files, @Nullable String kinds, ClassLoader classes)
            throws IOException {
        SortedMap<String, SourceText> texts = new TreeMap<>();
        for (String path : paths) {
            if (path.equals(MANUAL) || path.matches("(protocols|examples)/[^/.\\\\][^/\\\\]*\\.scenario")) {
                try (InputStream bytes = files.open(path)) {
                    texts.put(path, SourceText.read(path, bytes));
                } catch (ScenarioException unreadable) {
                    throw new Mistake(unreadable);
                }
            }
        }
        return new Shipment(
                Stream.of(Objects.toString(kinds, "").split(","))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .<Class<?>>map(name -> base(name, classes))
                        .toList(),
                texts);
    }

    /** Reads a plugin's folder, whose classes that loader has. */
    public static Shipment read(Path folder, ClassLoader classes) throws IOException {
        try (InputStream manifest = Files.newInputStream(folder.resolve(JarFile.MANIFEST_NAME));
                Stream<Path> files = Files.walk(folder, 2)) {
            return read(
                    files.map(file -> folder.relativize(file).toString().replace('\\', '/'))
                            .toList(),
                    path -> Files.newInputStream(folder.resolve(path)),
                    new Manifest(manifest).getMainAttributes().getValue(KINDS_HEADER),
                    classes);
        }
    }

    /** Whether it has a kind or a protocol. */
    public boolean hasCode() {
        return !kinds.isEmpty() || !in(PROTOCOLS).isEmpty();
    }

    /** Its examples, in order of name. */
    public List<SourceText> examples() {
        return in(EXAMPLES);
    }

    /** Its page for the manual, in Markdown. */
    public Optional<String> manual() {
        return Optional.ofNullable(texts.get(MANUAL)).map(SourceText::text);
    }

    /**
     * The ids of its protocols.
     *
     * @throws IllegalArgumentException if one has an error
     */
    public List<String> protocolIds() {
        try {
            return protocols().stream()
                    .flatMap(file -> file.all(ProtocolDef.class).stream())
                    .map(ProtocolAlgorithm::installedId)
                    .toList();
        } catch (ScenarioException mistake) {
            throw new Mistake(mistake);
        }
    }

    /** Its files of protocols, which may use each other. */
    private List<ScenarioFile> protocols() {
        return in(PROTOCOLS).stream()
                .map(text -> ScenarioFile.parse(text, this::open).orThrow())
                .toList();
    }

    /** Compiles its protocols, which may solve its own kinds and those others. */
    List<Blueprint> compile(List<Class<?>> others) {
        // Its own kinds take the place of those of an earlier version.
        List<String> own = kinds.stream().map(Shipment::kindOf).toList();
        List<Class<?>> bases = Stream.concat(
                        kinds.stream(), others.stream().filter(base -> !own.contains(kindOf(base))))
                .toList();
        try {
            return protocols().stream()
                    .flatMap(file -> file.all(ProtocolDef.class).stream()
                            .<Blueprint>map(
                                    protocol -> new ProtocolAlgorithm(file, Params.of(file), protocol, bases, true)))
                    .toList();
        } catch (ScenarioException mistake) {
            throw new Mistake(mistake);
        }
    }

    /** Throws the first {@link Mistake} in its protocols, which may solve the kinds of that catalog. */
    public void check(Catalog installed) {
        compile(installed.siteBases());
    }

    /** The referee that a base class names. */
    static Class<?> refereeOf(Class<?> base) {
        return Objects.requireNonNull(base.getAnnotation(Solves.class)).value();
    }

    /** The id of the kind that a base class belongs to. */
    public static String kindOf(Class<?> base) {
        return Objects.requireNonNull(refereeOf(base).getAnnotation(Kind.class)).id();
    }

    private SourceText open(SourceText from, String path) throws IOException {
        return Optional.ofNullable(texts.get(PROTOCOLS + path)).orElseThrow(() -> new NoSuchFileException(path));
    }

    private List<SourceText> in(String folder) {
        return texts.values().stream()
                .filter(text -> text.name().startsWith(folder))
                .sorted(Comparator.comparing(text -> text.name().replace(".scenario", "")))
                .toList();
    }

    private static Class<?> base(String name, ClassLoader classes) {
        String named = KINDS_HEADER + " names " + name + ", which ";
        try {
            Class<?> base = Class.forName(name, false, classes);
            if (!Site.class.isAssignableFrom(base)
                    || !Modifier.isPublic(base.getModifiers())
                    || Modifier.isFinal(base.getModifiers())
                    || !base.isAnnotationPresent(Solves.class)
                    || !refereeOf(base).isAnnotationPresent(Kind.class)) {
                throw new IllegalArgumentException(
                        named + "must be a public abstract Site whose @Solves names a referee with a @Kind annotation");
            }
            return base;
        } catch (ClassNotFoundException | LinkageError | TypeNotPresentException missing) {
            throw new IllegalArgumentException(named + "cannot be loaded: " + missing, missing);
        }
    }
}
