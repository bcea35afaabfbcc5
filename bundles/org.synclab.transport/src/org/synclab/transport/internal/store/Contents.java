package org.synclab.transport.internal.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** What a store holds after some commits. The tuples are the very objects that lie in the spaces. */
final class Contents {
    private static final long SESSION_WEIGHT = 300;
    private static final long PART_WEIGHT = 1 << 20;

    private final Map<Long, Row> rows = new LinkedHashMap<>();
    private final Map<UUID, byte[]> sessions = new LinkedHashMap<>();
    private long rowWeight;
    private long commits;

    /** Takes in a batch, after which there have been that many commits. */
    void apply(Batch batch, long count) {
        for (Row row : batch.added()) {
            rows.put(row.key(), row);
            rowWeight += row.weight();
        }
        for (Long key : batch.removed()) {
            Row gone = rows.remove(key);
            rowWeight -= gone == null ? 0 : gone.weight();
        }
        sessions.putAll(batch.sessions());
        batch.ended().forEach(sessions::remove);
        commits = count;
    }

    long commits() {
        return commits;
    }

    /** Oldest first. */
    List<Row> rows() {
        return List.copyOf(rows.values());
    }

    Map<UUID, byte[]> sessions() {
        return new LinkedHashMap<>(sessions);
    }

    /** No less than the bytes that all of it takes on disk. */
    long weight() {
        return rowWeight + SESSION_WEIGHT * sessions.size();
    }

    /** All of it, as one batch or more, each small enough to be encoded in memory. */
    List<Batch> parts() {
        List<Batch> parts = new ArrayList<>(List.of(new Batch()));
        parts.getFirst().sessions().putAll(sessions);
        long weight = 0;
        for (Row row : rows.values()) {
            if (weight > PART_WEIGHT) {
                parts.add(new Batch());
                weight = 0;
            }
            parts.getLast().added().add(row);
            weight += row.weight();
        }
        return parts;
    }
}
