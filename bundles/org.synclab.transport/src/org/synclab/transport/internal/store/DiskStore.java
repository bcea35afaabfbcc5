package org.synclab.transport.internal.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Tuples and sessions in a {@link Log}. A commit is one record and one sync. Nothing that has been committed is ever
 * overwritten: when the log is mostly history, a new one is written beside it, and then takes its name.
 *
 * <p>The lock file counts the commits, because a log that was cut short looks just like one whose last commits never
 * happened.
 */
public final class DiskStore implements AutoCloseable {
    static final String FILE = "spaces.mv";

    private static final String DRAFT = "spaces.new";
    private static final int SLACK_BYTES = 4 << 20;
    private static final int COUNT_BYTES = 17;

    private final DataFolder folder;
    private final int slack;
    private Contents contents = new Contents();
    private Log log = Log.fresh();

    /** Where the last commit ends. Once settled, only zeros follow, up to the file's size. */
    private long end;

    private long size;
    private long noRewriteBelow;

    /** Whether a restart is sure to find the commits, and nothing else. */
    private boolean settled;

    /** The disk refused a batch, and then also refused to take it back. A restart may find it or not. */
    public static final class UnsureException extends IOException {
        private static final long serialVersionUID = 1L;

        UnsureException(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    /** Takes charge of a folder. The slack is how much history the log may hold however little else there is. */
    DiskStore(DataFolder folder, int slack, Consumer<String> warnings) throws IOException {
        this.folder = folder;
        this.slack = slack;
        try {
            load(warnings);
        } catch (IOException | RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    /** Opens a data folder, or starts one. A store that is refused, with a message for the user, is left as it is. */
    public static DiskStore open(Path folder, Consumer<String> warnings) throws IOException {
        return new DiskStore(new DataFolder(folder), SLACK_BYTES, warnings);
    }

    private void load(Consumer<String> warnings) throws IOException {
        Path file = folder.path(FILE);
        Path lock = folder.path(DataFolder.LOCK);
        OptionalLong counted = counted();
        if (Files.notExists(file)) {
            if (counted.orElse(0) > 0) {
                throw new IOException(file + " is missing, although this folder has been used. Restore the folder from"
                        + " a copy, or delete " + lock + " to start with empty spaces");
            }
            start(ByteBuffer.allocate(0));
            return;
        }
        ByteBuffer last = read(file);
        if (counted.isEmpty()) {
            warnings.accept(lock + " was missing or damaged, so it is not known whether " + file + " is complete");
        } else if (contents.commits() < counted.getAsLong()) {
            throw new IOException(file + " lacks its last changes: it was cut short or damaged, or is an older copy."
                    + " To serve the tuples that it still has (" + rows().size() + "), delete " + lock);
        }
        start(last);
    }

    /** Returns the last record of the log, which is empty if the file is of format 1. */
    private ByteBuffer read(Path file) throws IOException {
        if (!Files.isWritable(file)) {
            throw new IOException("there is no permission to write to " + file);
        } else if (Files.size(file) == 0) {
            throw new DamageException(file, "it is empty");
        } else if (!Log.begins(file)) {
            contents = FirstFormat.read(file);
            return ByteBuffer.allocate(0);
        }
        Log.Found found = Log.read(file);
        contents = found.contents();
        log = found.log();
        end = found.end();
        return found.last();
    }

    /** Puts all that has been read on the disk: after a kill or a failed sync, some of it may be only in the cache. */
    private void start(ByteBuffer lastRecord) throws IOException {
        try {
            // The count comes first, so that a store without one is known to have lost it.
            count(counted().orElse(0));
            folder.sync(DataFolder.LOCK);
            folder.syncNames();
            if (lastRecord.hasRemaining()) {
                folder.delete(DRAFT);
                folder.write(FILE, end - lastRecord.remaining(), lastRecord);
            } else {
                rewrite();
            }
            settle();
            count(contents.commits());
        } catch (IOException e) {
            throw new IOException("cannot write to " + folder.path(FILE) + ": " + DataFolder.reason(e), e);
        }
    }

    /** All tuples, oldest first. */
    public List<Row> rows() {
        return contents.rows();
    }

    /** The state of each session. */
    public Map<UUID, byte[]> sessions() {
        return contents.sessions();
    }

    /**
     * Writes a batch through to the disk. After an exception the store is as it was, unless that is an {@link
     * UnsureException}. Either way, a later write may succeed.
     */
    public void write(Batch batch) throws IOException {
        if (end > Math.max(2 * contents.weight() + slack, noRewriteBelow)) {
            shrink();
        }
        if (!settled) {
            settle();
        }
        long commit = contents.commits() + 1;
        append(log.record(commit, batch));
        contents.apply(batch, commit);
        try {
            count(commit);
        } catch (IOException e) {
            // The commit stands, and a count that lags is still true. For the same reason it needs no sync.
        }
    }

    private void append(ByteBuffer record) throws IOException {
        long next = end + record.remaining();
        try {
            folder.write(FILE, end, record);
            if (next > size) {
                // Syncing is much quicker while the file need not grow.
                size = next + slack / 16;
                folder.write(FILE, next, ByteBuffer.allocate(slack / 16));
            }
            folder.sync(FILE);
            end = next;
        } catch (IOException failure) {
            settled = false;
            try {
                settle();
            } catch (IOException e) {
                throw new UnsureException(failure);
            }
            throw failure;
        }
    }

    private void settle() throws IOException {
        folder.truncate(FILE, end);
        size = end;
        folder.sync(FILE);
        folder.syncNames();
        settled = true;
    }

    private void shrink() {
        try {
            rewrite();
            noRewriteBelow = 0;
        } catch (IOException e) {
            // The old log still serves, and may have room where a second one has not.
            noRewriteBelow = end + contents.weight();
        }
    }

    private void rewrite() throws IOException {
        Log next = Log.fresh();
        try {
            folder.delete(DRAFT);
            long length = draft(0, next.header());
            List<Batch> parts = contents.parts();
            for (Batch part : parts) {
                length =
                        draft(length, next.record(part == parts.getLast() ? contents.commits() : Log.UNFINISHED, part));
            }
            folder.sync(DRAFT);
            folder.rename(DRAFT, FILE);
            log = next;
            end = length;
            settled = false;
        } catch (IOException e) {
            folder.delete(DRAFT);
            throw e;
        }
    }

    private long draft(long position, ByteBuffer bytes) throws IOException {
        long next = position + bytes.remaining();
        folder.write(DRAFT, position, bytes);
        return next;
    }

    /** How many commits the store has had at least, if that is known. */
    private OptionalLong counted() throws IOException {
        String text = StandardCharsets.US_ASCII
                .decode(folder.head(DataFolder.LOCK, COUNT_BYTES))
                .toString();
        return text.matches("\\p{XDigit}{16}\n")
                ? OptionalLong.of(HexFormat.fromHexDigitsToLong(text.strip()))
                : OptionalLong.empty();
    }

    private void count(long commits) throws IOException {
        folder.write(
                DataFolder.LOCK,
                0,
                StandardCharsets.US_ASCII.encode(HexFormat.of().toHexDigits(commits) + "\n"));
    }

    /** Writes nothing, so a stop leaves the same file as a kill, and one way of starting serves both. */
    @Override
    public void close() {
        folder.close();
    }
}
