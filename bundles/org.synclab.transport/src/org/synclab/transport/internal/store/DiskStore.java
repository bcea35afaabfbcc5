package org.synclab.transport.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Consumer;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.type.ByteArrayDataType;
import org.h2.mvstore.type.DataType;
import org.h2.mvstore.type.LongDataType;
import org.h2.mvstore.type.StringDataType;

/** Tuples and sessions in one MVStore file. Every map has fixed types, so nothing is ever deserialised. */
public final class DiskStore implements AutoCloseable {
    private static final String FILE = "spaces.mv";
    private static final long FORMAT = 1;
    private static final int COMMITS_PER_COMPACTION = 128;

    private final Path file;
    private final FolderLock lock;
    private MVStore store;
    private long commits;

    private DiskStore(Path file, FolderLock lock) {
        this.file = file;
        this.lock = lock;
        store = openFile();
    }

    /**
     * A store, and what it held when it was opened.
     *
     * @param disk the store
     * @param rows all tuples, oldest first
     * @param sessions the state of each session
     */
    public record Opened(DiskStore disk, List<Row> rows, Map<UUID, byte[]> sessions) {}

    /** Opens a data folder, or starts one. A store that is refused, with a message for the user, is left as it is. */
    public static Opened open(Path folder, Consumer<String> warnings) throws IOException {
        FolderLock lock = FolderLock.take(folder);
        Path file = folder.resolve(FILE);
        DiskStore disk = null;
        try {
            boolean fresh = Files.notExists(file);
            if (!fresh && !Files.isWritable(file)) {
                throw new IOException("there is no permission to write to " + file);
            } else if (!fresh && Files.size(file) == 0) {
                throw damaged(file, "it is empty");
            }
            disk = new DiskStore(file, lock);
            return fresh ? disk.create() : disk.load(warnings);
        } catch (IOException | RuntimeException e) {
            if (disk != null) {
                disk.close();
            }
            lock.close();
            throw e instanceof IOException worded ? worded : explain(file, e);
        }
    }

    private Opened create() {
        lock.count(0);
        about().put("format", FORMAT);
        store.commit();
        store.sync();
        return new Opened(this, List.of(), Map.of());
    }

    private Opened load(Consumer<String> warnings) throws IOException {
        long format = about().getOrDefault("format", 0L);
        if (format == 0) {
            throw damaged(file, "it holds no spaces");
        } else if (format != FORMAT) {
            throw new IOException(file + " has data format " + format + ", and this SyncLab reads format " + FORMAT);
        }
        List<Row> rows = new ArrayList<>();
        tuples().forEach((key, bytes) -> rows.add(Row.of(key, bytes)));
        Map<UUID, byte[]> states = new LinkedHashMap<>();
        sessions().forEach((id, state) -> states.put(UUID.fromString(id), state));
        commits = about().getOrDefault("commits", 0L);
        OptionalLong written = lock.commits();
        Path count = file.resolveSibling(FolderLock.FILE);
        if (written.isEmpty()) {
            warnings.accept(count + " was missing or damaged, so it is not known whether " + file + " is complete");
        } else if (commits < written.getAsLong()) {
            throw new IOException(file + " lacks its last changes: it was cut short or damaged, or is an older copy."
                    + " To serve the tuples that it still has (" + rows.size() + "), delete " + count);
        }
        lock.count(commits);
        return new Opened(this, rows, states);
    }

    private static IOException explain(Path file, Exception failure) {
        int code = failure instanceof MVStoreException known ? known.getErrorCode() : 0;
        if (code == DataUtils.ERROR_WRITING_FAILED) {
            return new IOException("cannot write to " + file + ": " + reason(failure), failure);
        } else if (code == DataUtils.ERROR_FILE_LOCKED) {
            return new IOException("another program is using " + file, failure);
        }
        IOException damaged = damaged(file, "it cannot be read");
        damaged.initCause(failure);
        return damaged;
    }

    private static IOException damaged(Path file, String sign) {
        return new IOException(file + " is damaged: " + sign
                + ". Restore the folder from a copy, or move the file away to start anew");
    }

    private static String reason(Exception failure) {
        return String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
    }

    /** Writes a batch through to the disk. After an exception the file is as it was, and a later write may succeed. */
    public void write(Batch batch) throws IOException {
        long commit = ++commits;
        try {
            if (store.isClosed()) {
                store = openFile();
            }
            if (commit % COMMITS_PER_COMPACTION == 0) {
                store.compact(50, 1 << 20);
            }
            apply(batch);
            about().put("commits", commit);
            store.commit();
            store.sync();
        } catch (MVStoreException e) {
            if (!survived(commit)) {
                throw new IOException(reason(e), e);
            }
        }
        lock.count(commit);
    }

    private void apply(Batch batch) {
        MVMap<Long, byte[]> tuples = tuples();
        batch.added().forEach(row -> tuples.put(row.key(), row.bytes()));
        batch.removed().forEach(tuples::remove);
        MVMap<String, byte[]> sessions = sessions();
        batch.sessions().forEach((id, state) -> sessions.put(id.toString(), state));
        batch.ended().forEach(id -> sessions.remove(id.toString()));
    }

    /** A write can fail after its data is in the file. The clients must hear what a restart would find. */
    private boolean survived(long commit) {
        store.closeImmediately();
        try {
            store = openFile();
            return about().getOrDefault("commits", 0L) == commit;
        } catch (MVStoreException e) {
            store.closeImmediately();
            return false;
        }
    }

    private MVStore openFile() {
        MVStore opened = new MVStore.Builder()
                .fileName(file.toAbsolutePath().toString())
                .autoCommitDisabled()
                .autoCommitBufferSize(0)
                .open();
        // Every commit is synced, so the space of the ones before it can be used again at once.
        opened.setRetentionTime(0);
        return opened;
    }

    private MVMap<String, Long> about() {
        return map("about", StringDataType.INSTANCE, LongDataType.INSTANCE);
    }

    private MVMap<Long, byte[]> tuples() {
        return map("tuples", LongDataType.INSTANCE, ByteArrayDataType.INSTANCE);
    }

    private MVMap<String, byte[]> sessions() {
        return map("sessions", StringDataType.INSTANCE, ByteArrayDataType.INSTANCE);
    }

    private <K, V> MVMap<K, V> map(String name, DataType<K> keys, DataType<V> values) {
        return store.openMap(name, new MVMap.Builder<K, V>().keyType(keys).valueType(values));
    }

    /** Writes nothing, so a stop leaves the same file as a kill, and one way of starting serves both. */
    @Override
    public void close() {
        store.closeImmediately();
        lock.close();
    }
}
