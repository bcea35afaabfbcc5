package org.synclab.grading.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;

/**
 * Opens the files that the lab asks a student for, and no others.
 *
 * @param folder the student's folder
 * @param wanted the paths within it that may be read
 */
public record SubmittedFiles(Path folder, Set<String> wanted) implements SourceProvider {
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
        return read(name);
    }

    /** The file with that path within the lab. */
    public SourceText read(String name) throws IOException {
        try (InputStream bytes = Files.newInputStream(folder.resolve(name))) {
            return SourceText.read(name, bytes);
        }
    }
}
