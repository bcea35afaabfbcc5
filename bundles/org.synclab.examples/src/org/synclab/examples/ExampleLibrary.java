package org.synclab.examples;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.synclab.files.AtomicFiles;

/**
 * Examples by topic.
 *
 * @param topics in teaching order
 */
public record ExampleLibrary(List<Topic> topics) {
    /** The path of the example that a newcomer sees first. */
    public static final String FIRST = "mutex/ricart-agrawala.scenario";

    private static final String ROOT = "/examples/";
    private static final String SUPPORTING = "+";

    /** Copies the list. */
    public ExampleLibrary {
        topics = List.copyOf(topics);
    }

    /**
     * What {@link #writeTo} did with each file.
     *
     * @param written those that were missing
     * @param unchanged those that were there already
     * @param kept those that were there with other content, which is left alone
     */
    public record Written(List<Path> written, List<Path> unchanged, List<Path> kept) {}

    /** The examples that come with SyncLab. */
    public static ExampleLibrary builtIn() {
        return new ExampleLibrary(List.of(
                topic("linda", "Linda"),
                topic("mutex", "Mutual exclusion"),
                topic("rpc", "Remote calls"),
                topic("protocols", "Protocols to write"),
                topic("labs", "Graded labs")));
    }

    /** This library and a plugin's examples, whose texts are given by their {@linkplain Example#path paths}. */
    public ExampleLibrary with(String plugin, SequencedMap<String, String> texts) {
        List<Example> examples = texts.entrySet().stream()
                .map(each -> new Example(each.getKey(), each.getValue()))
                .toList();
        return examples.isEmpty()
                ? this
                : new ExampleLibrary(
                        Stream.concat(topics.stream(), Stream.of(new Topic(titleOf(plugin), examples, List.of())))
                                .toList());
    }

    /** The title of that plugin's topic. */
    public static String titleOf(String plugin) {
        return "Plugin " + plugin;
    }

    /** Every file of every topic, supporting ones included. */
    public List<Example> files() {
        return topics.stream().flatMap(topic -> topic.files().stream()).toList();
    }

    /** The file with that {@linkplain Example#path path}. */
    public Optional<Example> find(String path) {
        return files().stream().filter(file -> file.path().equals(path)).findFirst();
    }

    /** Writes the files that the folder lacks, creating it if need be. No file is ever overwritten. */
    public Written writeTo(Path folder) throws IOException {
        List<Path> written = new ArrayList<>();
        List<Path> unchanged = new ArrayList<>();
        List<Path> kept = new ArrayList<>();
        for (Example example : files()) {
            Path file = folder.resolve(example.path());
            if (Files.exists(file)) {
                byte[] original = example.text().getBytes(StandardCharsets.UTF_8);
                (Arrays.equals(Files.readAllBytes(file), original) ? unchanged : kept).add(file);
            } else {
                Files.createDirectories(file.getParent());
                AtomicFiles.write(file, example.text());
                written.add(file);
            }
        }
        return new Written(List.copyOf(written), List.copyOf(unchanged), List.copyOf(kept));
    }

    /** Reads an index, since a class loader cannot list a folder. */
    private static Topic topic(String folder, String title) {
        List<Example> examples = new ArrayList<>();
        List<Example> supporting = new ArrayList<>();
        read(ExampleLibrary.class, ROOT + folder + "/index.txt").lines().forEach(line -> {
            boolean supports = line.startsWith(SUPPORTING);
            String path = folder + "/"
                    + line.substring(supports ? SUPPORTING.length() : 0).strip();
            (supports ? supporting : examples).add(new Example(path, read(ExampleLibrary.class, ROOT + path)));
        });
        return new Topic(title, examples, supporting);
    }

    private static String read(Class<?> owner, String resource) {
        try (InputStream bytes = owner.getResourceAsStream(resource)) {
            if (bytes == null) {
                throw new IOException("the example " + resource + " is missing from " + owner.getPackageName());
            }
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }
}
