package org.synclab.grading.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.trace.AtomicFiles;

/**
 * Opens the files that the lab asks a student for, and no others.
 *
 * @param folder the student's folder
 * @param wanted the paths within it that may be read
 */
public record SubmittedFiles(Path folder, Set<String> wanted) implements SourceProvider {
    private static final int SEARCH_DEPTH = 4;
    private static final int SEARCH_FILES = 2_000;

    @Override
    public SourceText open(SourceText from, String path) throws IOException {
        String name;
        try {
            name = Sheet.slashed(Sheet.resolve(from.name(), path));
        } catch (InvalidPathException e) {
            throw new IOException("that is no valid file name", e);
        }
        if (!wanted.contains(name)) {
            throw new IOException("the lab takes only " + String.join(", ", wanted) + " from a submission");
        }
        try (InputStream bytes = Files.newInputStream(folder.resolve(name))) {
            return SourceText.read(name, bytes);
        }
    }

    /** Why one of the wanted files cannot be used, if it cannot. */
    public Optional<String> objectTo(String name) {
        Path file = folder.resolve(name);
        try {
            if (!Files.isRegularFile(file)) {
                return Optional.of(name + " is missing"
                        + lookalike(file)
                                .map(other -> "; there is only " + other)
                                .orElse(""));
            }
            return file.toRealPath().startsWith(folder.toRealPath())
                    ? Optional.empty()
                    : Optional.of(name + " is a link to a file outside the submission");
        } catch (IOException e) {
            return Optional.of("cannot read " + name + ": " + AtomicFiles.reason(e));
        } catch (UncheckedIOException e) {
            return Optional.of(name + " is missing");
        }
    }

    /** A file that was probably meant: in a subfolder, in another case, or with an extra ending. */
    private Optional<String> lookalike(Path missing) throws IOException {
        String name = String.valueOf(missing.getFileName());
        try (Stream<Path> files = Files.walk(folder, SEARCH_DEPTH)) {
            return files.limit(SEARCH_FILES)
                    .filter(Files::isRegularFile)
                    .filter(file -> String.valueOf(file.getFileName()).regionMatches(true, 0, name, 0, name.length()))
                    .map(file -> Sheet.slashed(folder.relativize(file)))
                    .sorted()
                    .findFirst();
        }
    }
}
