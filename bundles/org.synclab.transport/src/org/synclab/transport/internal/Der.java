package org.synclab.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.math.BigInteger;
import java.security.PublicKey;

/** The little of ASN.1 that is needed to wrap a key, which the JDK offers no way to write. */
public final class Der {
    /** The tag of an integer. */
    public static final int INTEGER = 0x02;

    /** The tag of a string of bits. */
    public static final int BITS = 0x03;

    /** The tag of a string of bytes. */
    public static final int BYTES = 0x04;

    /** The tag of a sequence. */
    public static final int SEQUENCE = 0x30;

    private static final int LONG_FORM = 0x80;

    private Der() {}

    /** A value with these contents. */
    public static byte[] value(int tag, byte[]... contents) {
        ByteBuf body = Unpooled.wrappedBuffer(contents);
        int length = body.readableBytes();
        ByteBuf out = Unpooled.buffer().writeByte(tag);
        if (length < LONG_FORM) {
            out.writeByte(length);
        } else {
            int digits = (BigInteger.valueOf(length).bitLength() + 7) / Byte.SIZE;
            out.writeByte(LONG_FORM | digits).writeBytes(Unpooled.copyInt(length), Integer.BYTES - digits, digits);
        }
        return ByteBufUtil.getBytes(out.writeBytes(body));
    }

    /** The value that names a key's algorithm, with its curve if it has one. */
    public static byte[] algorithm(PublicKey key) {
        ByteBuf in = Unpooled.wrappedBuffer(key.getEncoded());
        enter(in);
        int start = in.readerIndex();
        int length = enter(in);
        return ByteBufUtil.getBytes(in, start, in.readerIndex() + length - start);
    }

    /** Moves to the contents of a value, and returns their length. */
    private static int enter(ByteBuf in) {
        int first = in.skipBytes(1).readUnsignedByte();
        return first < LONG_FORM
                ? first
                : new BigInteger(1, ByteBufUtil.getBytes(in.readSlice(first - LONG_FORM))).intValueExact();
    }
}
