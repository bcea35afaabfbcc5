package org.synclab.transport.internal.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
    /** An empty batch, to be filled. */
    public Batch() {
        this(new ArrayList<>(), new ArrayList<>(), new HashMap<>(), new HashSet<>());
    }
}
