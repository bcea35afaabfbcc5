package org.synclab.lab.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.trace.Origin;

/** Opens the files that a scenario names, and remembers them for its traces by their paths from the scenario. */
public final class Sources implements SourceProvider {
    private final SourceProvider provider;
    private final String main;
    private final Map<String, String> keys = new ConcurrentHashMap<>();
    private final Map<String, SourceText> texts = new ConcurrentHashMap<>();

    /** Begins with the scenario itself. */
    public Sources(SourceText scenario, SourceProvider provider) {
        this.provider = provider;
        main = fileName(scenario.name());

        keys.put(scenario.name(), main);
        texts.put(main, scenario);
    }

    /** Opens the files that a trace carries, and no others. */
    public static SourceProvider embeddedIn(Origin origin) {
        return (from, path) -> {
            String key = resolve(from.name(), path);
            String text = origin.sources().get(key);
            if (text == null) {
                throw new NoSuchFileException(path);
            }
            return new SourceText(key, text);
        };
    }

    /** A file is read once, so that every run of one experiment sees the same text. */
    @Override
    public SourceText open(SourceText from, String path) throws IOException {
        String key = resolve(keyOf(from), path);
        SourceText text = texts.get(key);
        if (text == null) {
            text = provider.open(from, path);
            keys.putIfAbsent(text.name(), key);
            texts.put(key, text);
        }
        return text;
    }

    /** A trace's paths may come from another system, so either separator counts. */
    static String fileName(String path) {
        return path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
    }

    /** What a trace calls a file that is open. */
    String keyOf(SourceText source) {
        return keys.getOrDefault(source.name(), main);
    }

    /** The same for one that has been opened by that path from another. */
    String keyOf(SourceText from, String path) {
        try {
            return resolve(keyOf(from), path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String main() {
        return main;
    }

    Map<String, String> texts() {
        return texts.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().text()));
    }

    private static String resolve(String from, String path) throws IOException {
        try {
            return Path.of(from).resolveSibling(path).normalize().toString().replace('\\', '/');
        } catch (InvalidPathException e) {
            throw new IOException("that is no valid file name", e);
        }
    }
}
