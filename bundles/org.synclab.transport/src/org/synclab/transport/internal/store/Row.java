package org.synclab.transport.internal.store;

import io.netty.buffer.ByteBuf;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.wire.TupleCodec;

/**
 * A stored tuple.
 *
 * @param key grows with time, so that tuples keep their order across restarts
 * @param space the name of its space
 * @param expiry when it vanishes, in milliseconds since 1970; {@code Long.MAX_VALUE} for never
 * @param tuple the tuple
 */
public record Row(long key, String space, long expiry, Tuple tuple) {
    /** Reads all but the key. */
    static Row read(long key, ByteBuf in) {
        return new Row(key, TupleCodec.readString(in), in.readLong(), TupleCodec.readTuple(in));
    }

    void write(ByteBuf out) {
        TupleCodec.write(out.writeLong(key), space);
        TupleCodec.write(out.writeLong(expiry), tuple);
    }

    /** No less than the bytes that it takes on disk. */
    long weight() {
        return TupleCodec.weight(space) + TupleCodec.weight(tuple);
    }
}
