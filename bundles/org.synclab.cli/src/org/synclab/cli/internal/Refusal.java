package org.synclab.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.synclab.files.AtomicFiles;
import org.synclab.language.Names;
import org.synclab.trace.TraceFile;

/** A user's mistake that has no line in a scenario. It ends the command with status 2 and no stack trace. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** A mistake in the command as a whole. */
    public Refusal(String problem) {
        this("synclab", problem);
    }

    /** A mistake at a place, such as a file. */
    public Refusal(Object place, String problem) {
        super(place + ": error: " + problem);
    }

    /** A file cannot be read; if it is missing, a near name in its folder is suggested. */
    public static Refusal reading(Path file, IOException failure) {
        if (failure instanceof TraceFile.FormatException damage) {
            return new Refusal(file + ":" + damage.line() + ":1", String.valueOf(damage.getMessage()));
        }
        String reason = Files.isDirectory(file) ? "it is a folder" : AtomicFiles.reason(failure);
        String[] siblings = failure instanceof NoSuchFileException
                ? file.toAbsolutePath().resolveSibling(".").toFile().list()
                : null;
        // Only the stems are compared, since a common ending would make any two names look near.
        Map<String, String> byStem = new TreeMap<>();
        Stream.of(siblings == null ? new String[0] : siblings).sorted().forEach(name -> byStem.put(stem(name), name));
        String wanted = stem(String.valueOf(file.getFileName()));
        Optional<String> near =
                byStem.containsKey(wanted) ? Optional.of(wanted) : Names.nearest(wanted, byStem.keySet());
        return new Refusal(
                file,
                "cannot read it: " + reason
                        + near.map(stem -> "; did you mean '" + byStem.get(stem) + "'?")
                                .orElse(""));
    }

    /** A file cannot be written. */
    public static Refusal writing(Path file, IOException failure) {
        return new Refusal(file, "cannot write it: " + AtomicFiles.reason(failure));
    }

    /** A file's name without its ending. */
    public static String stem(String name) {
        return name.replaceFirst("\\.[^.]*$", "");
    }
}
