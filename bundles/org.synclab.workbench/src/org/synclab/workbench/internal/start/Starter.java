package org.synclab.workbench.internal.start;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something that new files can start from.
 *
 * @param objection what is wrong with a name, if anything
 */
record Starter(String title, String description, Function<String, Optional<String>> objection, Writer writer) {
    /** The file, if it does not exist yet. */
    static Path vacant(Path file) throws FileAlreadyExistsException {
        if (Files.exists(file)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        return file;
    }

    /** Writes the files, none of which may exist, and returns them with the one to edit last. */
    @FunctionalInterface
    interface Writer {
        List<Path> write(Path folder, String name) throws IOException;
    }
}
