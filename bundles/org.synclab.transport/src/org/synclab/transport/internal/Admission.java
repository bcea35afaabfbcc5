package org.synclab.transport.internal;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Lets in a limited number of connections at a time, and tells the others why not. */
public final class Admission implements Consumer<Channel> {
    private static final int LINGER_SECONDS = 1;

    private final Semaphore places;
    private final Consumer<Channel> admit;
    private final byte[] refusal;
    private final Consumer<Channel> refused;

    /** Admits up to {@code limit} channels; the rest are reported, sent the refusal and closed. */
    public Admission(int limit, Consumer<Channel> admit, byte[] refusal, Consumer<Channel> refused) {
        this.places = new Semaphore(limit);
        this.admit = admit;
        this.refusal = refusal.clone();
        this.refused = refused;
    }

    @Override
    public void accept(Channel channel) {
        if (places.tryAcquire()) {
            channel.closeFuture().addListener(closed -> places.release());
            admit.accept(channel);
        } else {
            refused.accept(channel);
            channel.pipeline().addLast(new Refuser());
        }
    }

    /** Closing before the peer's first bytes are read would reset the connection and lose the refusal. */
    private final class Refuser extends SimpleChannelInboundHandler<Object> {
        @Override
        @NonNullByDefault({})
        public void channelActive(ChannelHandlerContext context) {
            context.writeAndFlush(Unpooled.wrappedBuffer(refusal));
            context.executor().schedule(() -> context.close(), LINGER_SECONDS, TimeUnit.SECONDS);
        }

        @Override
        @NonNullByDefault({})
        protected void channelRead0(ChannelHandlerContext context, Object message) {
            context.close();
        }

        @Override
        @NonNullByDefault({})
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            context.close();
        }
    }
}
