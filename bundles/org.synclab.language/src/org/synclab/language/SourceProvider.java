package org.synclab.language;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Finds the files that a scenario names in {@code use}. */
@FunctionalInterface
public interface SourceProvider {
    /** Reads from disk, beside the file that says {@code use}. */
    SourceProvider FILES = (from, path) ->
            SourceText.read(Path.of(from.name()).resolveSibling(path).normalize());

    /** For a scenario that stands alone: every file is missing. */
    SourceProvider NONE = (from, path) -> {
        throw new NoSuchFileException(path);
    };

    /** The text of the file that {@code from} calls {@code path}. One file must always get the same name. */
    SourceText open(SourceText from, String path) throws IOException;
}
