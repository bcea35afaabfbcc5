package org.synclab.workbench.internal.start;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.synclab.files.AtomicFiles;

/**
 * Something that new files can start from.
 *
 * @param objection what is wrong with a name, if anything
 */
record Starter(String title, String description, Function<String, Optional<String>> objection, Writer writer) {
    /** One that writes just a scenario, whose text depends on the name. */
    static Starter ofScenario(
            String title,
            String description,
            Function<String, Optional<String>> objection,
            UnaryOperator<String> text) {
        return new Starter(title, description, objection, (folder, name) -> {
            Path file = vacant(folder.resolve(name + ".scenario"));
            AtomicFiles.write(file, text.apply(name));
            return List.of(file);
        });
    }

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
