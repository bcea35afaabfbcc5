package org.synclab.transport.internal.store;

import io.netty.buffer.ByteBuf;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * Changes that reach the disk together or not at all.
 *
 * @param added the new tuples
 * @param removed the keys of the tuples that are gone
 * @param sessions the new state of sessions, by id
 * @param ended the sessions to forget
 */
public record Batch(List<Row> added, List<Long> removed, Map<UUID, byte[]> sessions, Set<UUID> ended) {
    private static final int ADDED = 1;
    private static final int REMOVED = 2;
    private static final int SESSION = 3;
    private static final int ENDED = 4;

    /** An empty batch, to be filled. */
    public Batch() {
        this(new ArrayList<>(), new ArrayList<>(), new LinkedHashMap<>(), new HashSet<>());
    }

    /** Whether it changes nothing. */
    public boolean isEmpty() {
        return added.isEmpty() && removed.isEmpty() && sessions.isEmpty() && ended.isEmpty();
    }

    void write(ByteBuf out) {
        added.forEach(row -> row.write(out.writeByte(ADDED)));
        removed.forEach(key -> out.writeByte(REMOVED).writeLong(key));
        sessions.forEach((id, state) ->
                write(out.writeByte(SESSION), id).writeInt(state.length).writeBytes(state));
        ended.forEach(id -> write(out.writeByte(ENDED), id));
    }

    /** Reads all that is left. Throws an unchecked exception unless {@link #write} wrote it. */
    static Batch read(ByteBuf in) {
        Batch batch = new Batch();
        while (in.isReadable()) {
            switch (in.readByte()) {
                case ADDED -> batch.added.add(Row.read(in.readLong(), in));
                case REMOVED -> batch.removed.add(in.readLong());
                case SESSION -> {
                    UUID id = readId(in);
                    byte[] state = new byte[in.readInt()];
                    in.readBytes(state);
                    batch.sessions.put(id, state);
                }
                case ENDED -> batch.ended.add(readId(in));
                default -> throw new IllegalArgumentException("this is no change");
            }
        }
        return batch;
    }

    private static ByteBuf write(ByteBuf out, UUID id) {
        return out.writeLong(id.getMostSignificantBits()).writeLong(id.getLeastSignificantBits());
    }

    private static UUID readId(ByteBuf in) {
        return new UUID(in.readLong(), in.readLong());
    }
}
