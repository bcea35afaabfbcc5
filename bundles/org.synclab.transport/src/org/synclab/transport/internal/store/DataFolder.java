package org.synclab.transport.internal.store;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A folder that one server has locked. Every change to it goes through here, so that a test can put a disk in its place
 * that fails or loses power.
 */
class DataFolder implements AutoCloseable {
    static final String LOCK = "spaces.lock";

    /** Closing any channel to a file would drop this process's lock on it, so a second one is never opened. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path folder;
    private final Path identity;
    private final Map<String, FileChannel> channels = new HashMap<>();

    /** Makes the folder if it is missing, and locks it. The exception's message is for the user. */
    DataFolder(Path folder) throws IOException {
        this.folder = folder;
        try {
            identity = make(folder.toAbsolutePath()).toRealPath();
            if (!lock()) {
                throw new IOException("another server is using " + folder);
            }
        } catch (FileSystemException e) {
            throw new IOException("cannot use " + folder + " as a data folder: " + reason(e), e);
        }
    }

    private static Path make(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            make(parent);
            Files.createDirectories(folder);
            syncFolder(parent);
        }
        return folder;
    }

    private boolean lock() throws IOException {
        synchronized (HELD) {
            if (!HELD.contains(identity) && channel(LOCK).tryLock() != null) {
                return HELD.add(identity);
            }
            release(LOCK);
            return false;
        }
    }

    static String reason(IOException failure) {
        return switch (failure) {
            case FileAlreadyExistsException file -> "it is a file";
            case AccessDeniedException denied -> "there is no permission to write there";
            default -> String.valueOf(failure.getMessage());
        };
    }

    final Path path(String file) {
        return folder.resolve(file);
    }

    /** The start of a file, or all of it if it is shorter. */
    final ByteBuffer head(String file, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        channel(file).read(bytes, 0);
        return bytes.flip();
    }

    /** Makes the file if it is missing. */
    void write(String file, long position, ByteBuffer bytes) throws IOException {
        for (long at = position; bytes.hasRemaining(); ) {
            at += channel(file).write(bytes, at);
        }
    }

    void truncate(String file, long size) throws IOException {
        channel(file).truncate(size);
    }

    /** Returns once the file's contents and size are on the disk. */
    void sync(String file) throws IOException {
        channel(file).force(false);
    }

    /** Returns once it is on the disk which files there are. */
    void syncNames() throws IOException {
        syncFolder(folder);
    }

    void rename(String from, String to) throws IOException {
        // Windows cannot replace a file that is open.
        release(from);
        release(to);
        Files.move(path(from), path(to), StandardCopyOption.ATOMIC_MOVE);
    }

    void delete(String file) throws IOException {
        release(file);
        Files.deleteIfExists(path(file));
    }

    private static void syncFolder(Path folder) throws IOException {
        // Windows cannot open a folder; there, syncing a file also commits its name.
        if (File.separatorChar == '/') {
            try (FileChannel names = FileChannel.open(folder, StandardOpenOption.READ)) {
                names.force(true);
            }
        }
    }

    private FileChannel channel(String file) throws IOException {
        FileChannel channel = channels.get(file);
        if (channel == null) {
            channel = FileChannel.open(
                    path(file), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            channels.put(file, channel);
        }
        return channel;
    }

    private void release(String file) {
        FileChannel channel = channels.remove(file);
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            // What had to reach the disk has been synced, and the system drops a lock either way.
        }
    }

    @Override
    public final void close() {
        synchronized (HELD) {
            if (channels.containsKey(LOCK)) {
                HELD.remove(identity);
            }
            List.copyOf(channels.keySet()).forEach(this::release);
        }
    }
}
