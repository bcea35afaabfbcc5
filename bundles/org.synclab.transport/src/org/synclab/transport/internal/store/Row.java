package org.synclab.transport.internal.store;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.zip.CRC32;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.internal.wire.WireException;

/**
 * A stored tuple.
 *
 * @param key grows with time, so that tuples keep their order across restarts
 * @param space the name of its space
 * @param expiry when it vanishes, in milliseconds since 1970; {@code Long.MAX_VALUE} for never
 * @param tuple the tuple
 */
public record Row(long key, String space, long expiry, Tuple tuple) {
    /** Reads what {@link #bytes} wrote. Throws an unchecked exception at damage. */
    static Row of(long key, byte[] bytes) {
        ByteBuf in = Unpooled.wrappedBuffer(bytes);
        Row row = new Row(key, TupleCodec.readString(in), in.readLong(), TupleCodec.readTuple(in));
        if (checksum(in.slice(0, in.readerIndex())) != in.readInt()) {
            throw new WireException("a tuple is not as it was written");
        }
        return row;
    }

    /** All but the key, with a checksum: the store has none for the contents of its pages. */
    byte[] bytes() {
        ByteBuf out = Unpooled.buffer();
        TupleCodec.write(out, space);
        TupleCodec.write(out.writeLong(expiry), tuple);
        return ByteBufUtil.getBytes(out.writeInt(checksum(out)));
    }

    private static int checksum(ByteBuf bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes.nioBuffer());
        return (int) sum.getValue();
    }
}
