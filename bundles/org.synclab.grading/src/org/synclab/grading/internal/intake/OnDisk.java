package org.synclab.grading.internal.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A file or folder of the machine.
 *
 * @param path where it is
 * @param submission the root of the submission that it belongs to, once that is known
 */
public record OnDisk(Path path, Optional<Path> submission) implements Node {
    /** One that belongs to no submission yet. */
    public OnDisk(Path path) {
        this(path, Optional.empty());
    }

    @Override
    public String name() {
        return String.valueOf(path.getFileName());
    }

    /** The instructor may link to a student's folder, but a student's own links are not searched. */
    @Override
    public boolean isFolder() {
        return Files.isDirectory(path) && (submission.orElse(path).equals(path) || !Files.isSymbolicLink(path));
    }

    @Override
    public List<Node> all() throws IOException {
        try (Stream<Path> entries = Files.list(path)) {
            return entries.<Node>map(entry -> new OnDisk(entry, submission)).toList();
        }
    }

    @Override
    public InputStream open() throws IOException {
        if (submission.isPresent()
                && !path.toRealPath().startsWith(submission.get().toRealPath())) {
            throw new IOException("it is a link to a file outside the submission");
        } else if (!Files.isRegularFile(path)) {
            throw new IOException("it is no regular file");
        }
        return Files.newInputStream(path);
    }

    @Override
    public Node confined() {
        return new OnDisk(path, Optional.of(path));
    }
}
