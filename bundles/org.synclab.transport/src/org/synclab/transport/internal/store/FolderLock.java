package org.synclab.transport.internal.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The small file beside the store. Its lock keeps other servers out, also while the store is being opened anew. Its
 * text counts the commits: a store that was cut short looks just like one whose last commits never happened.
 */
final class FolderLock implements AutoCloseable {
    static final String FILE = "spaces.lock";

    private static final int LINE_BYTES = 17;

    /** Closing any channel to a file would drop this process's lock on it, so a second one is never opened. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** Makes the folder if it is missing, and locks it. The exception's message is for the user. */
    static FolderLock take(Path folder) throws IOException {
        synchronized (HELD) {
            try {
                Path file = Files.createDirectories(folder).toRealPath().resolve(FILE);
                if (!HELD.contains(file)) {
                    FolderLock lock = new FolderLock(file);
                    if (lock.channel.tryLock() != null) {
                        HELD.add(file);
                        return lock;
                    }
                    lock.close();
                }
            } catch (FileSystemException e) {
                throw new IOException("cannot use " + folder + " as a data folder: " + reason(e), e);
            }
        }
        throw new IOException("another server is using " + folder);
    }

    private static String reason(FileSystemException failure) {
        return switch (failure) {
            case FileAlreadyExistsException file -> "it is a file";
            case AccessDeniedException denied -> "there is no permission to write there";
            default -> String.valueOf(failure.getMessage());
        };
    }

    /** How many commits the store has had at least, if that is known. */
    OptionalLong commits() throws IOException {
        ByteBuffer line = ByteBuffer.allocate(LINE_BYTES);
        channel.read(line, 0);
        String text = StandardCharsets.US_ASCII.decode(line.flip()).toString();
        return text.matches("\\p{XDigit}{16}\n")
                ? OptionalLong.of(HexFormat.fromHexDigitsToLong(text.strip()))
                : OptionalLong.empty();
    }

    /** Notes a commit that is on the disk. This is not synced, since a count that lags is still true. */
    void count(long commits) {
        try {
            channel.write(StandardCharsets.US_ASCII.encode(HexFormat.of().toHexDigits(commits) + "\n"), 0);
        } catch (IOException e) {
            // The commit stands, and the count lags.
        }
    }

    @Override
    public void close() {
        synchronized (HELD) {
            try {
                if (channel.isOpen()) {
                    HELD.remove(file);
                    channel.close();
                }
            } catch (IOException e) {
                // The system drops the lock either way.
            }
        }
    }
}
