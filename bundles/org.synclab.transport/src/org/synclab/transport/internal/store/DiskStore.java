package org.synclab.transport.internal.store;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.type.ByteArrayDataType;
import org.h2.mvstore.type.DataType;
import org.h2.mvstore.type.LongDataType;
import org.h2.mvstore.type.StringDataType;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.internal.wire.WireException;

/** Tuples and sessions in one MVStore file. Every map has fixed types, so nothing is ever deserialised. */
public final class DiskStore implements AutoCloseable {
    private static final String FILE = "spaces.mv";
    private static final long FORMAT = 1;
    private static final int COMMITS_PER_COMPACTION = 128;

    private final Path file;
    private MVStore store;
    private long commits;

    private DiskStore(Path file) {
        this.file = file;
        store = openFile();
    }

    /** Opens a data folder, or starts one. The exception's message is for the user. */
    public static DiskStore open(Path folder) throws IOException {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new IOException("cannot use " + folder + " as a data folder: it is a file, or cannot be made", e);
        }
        DiskStore disk;
        try {
            disk = new DiskStore(folder.toAbsolutePath().resolve(FILE));
        } catch (MVStoreException | IllegalArgumentException e) {
            boolean locked = e instanceof MVStoreException cause && cause.getErrorCode() == DataUtils.ERROR_FILE_LOCKED;
            throw new IOException(locked ? "another server is using " + folder : unusable(folder, e), e);
        }
        try {
            disk.checkFormat(folder);
            return disk;
        } catch (IOException | MVStoreException e) {
            disk.store.closeImmediately();
            throw e instanceof IOException known ? known : new IOException(unusable(folder, e), e);
        }
    }

    private void checkFormat(Path folder) throws IOException {
        if (store.isReadOnly()) {
            throw new IOException("cannot write to " + file);
        } else if (store.getMapNames().isEmpty()) {
            about().put("format", FORMAT);
            store.commit();
            store.sync();
        }
        long format = about().getOrDefault("format", 0L);
        if (format != FORMAT) {
            throw new IOException(folder + " has data format " + format + ", and this SyncLab reads format " + FORMAT);
        }
        commits = about().getOrDefault("commits", 0L);
    }

    private static String unusable(Path folder, Exception cause) {
        return "cannot use " + folder.resolve(FILE) + ", which is damaged or not writable: " + cause.getMessage();
    }

    /** All tuples, oldest first. */
    public List<Row> rows() throws IOException {
        try {
            List<Row> rows = new ArrayList<>();
            for (Map.Entry<Long, byte[]> stored : tuples().entrySet()) {
                ByteBuf in = Unpooled.wrappedBuffer(stored.getValue());
                rows.add(new Row(stored.getKey(), TupleCodec.readString(in), in.readLong(), TupleCodec.readTuple(in)));
            }
            return rows;
        } catch (MVStoreException | WireException | IndexOutOfBoundsException e) {
            throw new IOException(file + " is damaged: " + e.getMessage(), e);
        }
    }

    /** The state of all sessions. */
    public Map<UUID, byte[]> sessionStates() throws IOException {
        try {
            Map<UUID, byte[]> states = new LinkedHashMap<>();
            sessions().forEach((id, state) -> states.put(UUID.fromString(id), state));
            return states;
        } catch (MVStoreException | IllegalArgumentException e) {
            throw new IOException(file + " is damaged: " + e.getMessage(), e);
        }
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
                throw new IOException(
                        Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
            }
        }
    }

    private void apply(Batch batch) {
        MVMap<Long, byte[]> tuples = tuples();
        ByteBuf out = Unpooled.buffer();
        for (Row row : batch.added()) {
            TupleCodec.write(out.clear(), row.space());
            TupleCodec.write(out.writeLong(row.expiry()), row.tuple());
            tuples.put(row.key(), ByteBufUtil.getBytes(out));
        }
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
                .fileName(file.toString())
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
    }
}
