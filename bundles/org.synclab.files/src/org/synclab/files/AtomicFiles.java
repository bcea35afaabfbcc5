package org.synclab.files;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file so that a full disk or a kill leaves either the old content or all of the new. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Produces a file's text. */
    @FunctionalInterface
    public interface Text {
        /** Writes it, without closing the writer. */
        void writeTo(Writer out) throws IOException;
    }

    /** Produces a file's bytes. */
    @FunctionalInterface
    public interface Bytes {
        /** Writes them, without closing the stream. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes the text as UTF-8. */
    public static void write(Path file, String text) throws IOException {
        write(file, out -> out.write(text));
    }

    /** Streams the text as UTF-8. */
    public static void write(Path file, Text text) throws IOException {
        writeBytes(file, bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
            text.writeTo(out);
            out.flush();
        });
    }

    /** Streams the bytes. A link is followed, and a file that exists keeps its permissions. */
    public static void writeBytes(Path file, Bytes bytes) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "it is a folder");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A device or a pipe must not be replaced by a file.
            try (OutputStream out = Files.newOutputStream(file)) {
                bytes.writeTo(out);
            }
            return;
        }
        boolean exists = Files.exists(file);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling(".synclab-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                bytes.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Why reading or writing failed, in a user's words and without the path. */
    public static String reason(IOException failure) {
        return switch (failure) {
            case NoSuchFileException e -> "no such file or folder";
            case AccessDeniedException e -> "permission denied";
            case FileAlreadyExistsException e -> "a file of that name is in the way";
            case CharacterCodingException e -> "it is not UTF-8 text; save it as UTF-8";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> String.valueOf(failure.getMessage());
        };
    }
}
