package org.synclab.network.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.synclab.engine.Interner;
import org.synclab.engine.Violation;

/** Numbers the parts of a network world's state. The worlds of one search share one. */
public final class Tables {
    final Interner<Lane> buckets = new Interner<>();

    /** Where order does not count, the number of a bucket's sorted form. */
    final Map<Lane, Integer> sortedBuckets = new ConcurrentHashMap<>();

    final Interner<Status> statuses = new Interner<>();
    final Interner<Timeline.Position> positions = new Interner<>();
    final Interner<Failure> failures = new Interner<>();
    final Interner<Object> parties = new Interner<>();

    /** What a site can do, by its state, its status and its messages. */
    final Map<Key, Inbox.Plan> plans = new ConcurrentHashMap<>();

    record Failure(Violation violation, boolean cutShort) {}
}
