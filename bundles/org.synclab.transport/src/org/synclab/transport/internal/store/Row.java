package org.synclab.transport.internal.store;

import org.synclab.space.Tuple;

/**
 * A stored tuple.
 *
 * @param key grows with time, so that tuples keep their order across restarts
 * @param space the name of its space
 * @param expiry when it vanishes, in milliseconds since 1970; {@code Long.MAX_VALUE} for never
 * @param tuple the tuple
 */
public record Row(long key, String space, long expiry, Tuple tuple) {}
