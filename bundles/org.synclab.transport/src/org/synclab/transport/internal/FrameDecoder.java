package org.synclab.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import java.nio.ByteOrder;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Cuts a stream into frames by their 4-byte length. The limit starts low, so that strangers cannot cost memory. */
public final class FrameDecoder extends LengthFieldBasedFrameDecoder {
    private int limit = Handshake.MAX_FRAME_BYTES;

    /** Makes one for a new connection. */
    public FrameDecoder() {
        super(Integer.MAX_VALUE, 0, Integer.BYTES, 0, Integer.BYTES);
    }

    /** Sets the longest frame to accept from now on. */
    public void allow(int bytes) {
        limit = bytes;
    }

    @Override
    @NonNullByDefault({})
    protected long getUnadjustedFrameLength(ByteBuf buffer, int offset, int length, ByteOrder order) {
        long bytes = buffer.getUnsignedInt(offset);
        if (bytes > limit) {
            int allowed = limit;
            // Nothing that follows can be trusted to be a frame.
            limit = -1;
            buffer.skipBytes(buffer.readableBytes());
            throw new TooLongFrameException("a frame of " + bytes + " bytes is over the limit of " + allowed);
        }
        return bytes;
    }
}
