package org.synclab.plugins;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.synclab.compiler.AlgorithmTemplate;
import org.synclab.files.AtomicFiles;

/** Writes the folder of a new plugin: one working algorithm, an example, a test, and a Tycho build. */
public final class PluginTemplate {
    /** Where each template goes. */
    private static final Map<String, String> FILES = Map.of(
            "MANIFEST.MF", "META-INF/MANIFEST.MF",
            "services", "META-INF/services/org.synclab.protocol.AlgorithmLibrary",
            "library.xml", "OSGI-INF/library.xml",
            "build.properties", "build.properties",
            "pom.xml", "pom.xml",
            "README.md", "README.md",
            "Library.java", "src/plugin/__PACKAGE__/Library.java",
            "ExamplesTest.java", "src-test/plugin/__PACKAGE__/ExamplesTest.java");

    /** The same for a plugin with a kind of its own. */
    private static final Map<String, String> KIND_FILES = Map.of(
            "kind/MANIFEST.MF", "META-INF/MANIFEST.MF",
            "kind/build.properties", "build.properties",
            "pom.xml", "pom.xml",
            "kind/README.md", "README.md",
            "kind/manual.md", "manual.md",
            "kind/Site.java", "src/plugin/__PACKAGE__/__NAME__Site.java",
            "kind/Referee.java", "src/plugin/__PACKAGE__/__NAME__Referee.java",
            "kind/protocol.scenario", "protocols/__ID__-direct.scenario",
            "kind/example.scenario", "examples/__ID__.scenario",
            "kind/ExamplesTest.java", "src-test/plugin/__PACKAGE__/ExamplesTest.java");

    private final String id;
    private final String packageName;
    private final String name;

    private PluginTemplate(String id) {
        this.id = id;
        // The ending keeps an id such as "switch" from being a Java keyword.
        packageName = id.contains("-") ? id.replace('-', '_') : id + "_plugin";
        name = Arrays.stream(id.split("-"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    /** What is wrong with this id for a new plugin, if anything. */
    public static Optional<String> objectTo(String id) {
        return id.length() <= 60 && id.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")
                ? Optional.empty()
                : Optional.of(
                        "\"" + id + "\" cannot be a plugin's id: use small letters, digits and dashes, as in my-mutex");
    }

    /** Writes the folder {@code parent/id}, which must not exist, and returns it. */
    public static Path write(Path parent, String id) throws PluginException, IOException {
        Path folder = newFolder(parent, id);
        PluginTemplate template = new PluginTemplate(id);
        template.copy(FILES, folder);
        template.writeAlgorithm(folder);
        return folder;
    }

    /** The same for a plugin that poses a kind of problem of its own, and solves it with a protocol. */
    public static Path writeKind(Path parent, String id) throws PluginException, IOException {
        Path folder = newFolder(parent, id);
        new PluginTemplate(id).copy(KIND_FILES, folder);
        return folder;
    }

    private static Path newFolder(Path parent, String id) throws PluginException {
        Optional<String> objection = objectTo(id);
        if (objection.isPresent()) {
            throw new PluginException(objection.get());
        }
        Path folder = parent.resolve(id);
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new PluginException(folder + " exists already");
        }

        return folder;
    }

    private void copy(Map<String, String> files, Path folder) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            try (InputStream template = Objects.requireNonNull(
                    PluginTemplate.class.getResourceAsStream("template/" + file.getKey() + ".txt"))) {
                save(
                        folder.resolve(fill(file.getValue())),
                        fill(new String(template.readAllBytes(), StandardCharsets.UTF_8)));
            }
        }
    }

    private void writeAlgorithm(Path folder) throws IOException {
        // The algorithm is the one that a single Java file starts from, given a package and an id.
        String java = AlgorithmTemplate.MUTEX
                .java(fill("__CLASS__"))
                .replaceFirst("import org.synclab.protocol.", "import org.synclab.protocol.Algorithm;\n$0")
                .replace("public class", fill("@Algorithm(id = \"__ID__\")\npublic class"));
        save(
                folder.resolve(fill("src/plugin/__PACKAGE__/__CLASS__.java")),
                fill("package plugin.__PACKAGE__;\n\n") + java);
        save(
                folder.resolve(fill("examples/__ID__.scenario")),
                AlgorithmTemplate.MUTEX.scenario(id).replace(id + ".java", id));
    }

    private String fill(String template) {
        return template.replace("__ID__", id)
                .replace("__PACKAGE__", packageName)
                .replace("__PROTOCOL__", id.replace('-', '_'))
                .replace("__NAME__", name)
                .replace("__CLASS__", name + "Algorithm");
    }

    private static void save(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        AtomicFiles.write(file, text);
    }
}
