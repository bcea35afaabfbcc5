package org.synclab.transport.internal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.transport.RefusedException;

/** Runs a {@link Handshake} on a channel, and then leaves the pipeline to the handlers of the service. */
public final class HandshakeHandler extends SimpleChannelInboundHandler<ByteBuf> {
    private final CompletableFuture<Channel> outcome = new CompletableFuture<>();

    private final Handshake handshake;
    private final Consumer<Channel> ready;

    /** Makes one that passes the channel to {@code ready} once the peer has passed. */
    public HandshakeHandler(Handshake handshake, Consumer<Channel> ready) {
        this.handshake = handshake;
        this.ready = ready;
    }

    /** Completes once the connection is ready. */
    public CompletableFuture<Channel> outcome() {
        return outcome;
    }

    @Override
    @NonNullByDefault({})
    public void channelActive(ChannelHandlerContext context) {
        Runnable giveUp = () -> fail(context, new SocketTimeoutException(Handshake.SILENT));
        Future<?> timer = context.executor().schedule(giveUp, Handshake.TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
        outcome.whenComplete((channel, failure) -> timer.cancel(false));
        handshake.open(sender(context));
    }

    @Override
    @NonNullByDefault({})
    protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) throws RefusedException {
        if (!outcome.isDone() && handshake.receive(ByteBufUtil.getBytes(frame), sender(context))) {
            ready.accept(context.channel());
            context.pipeline().remove(this);
            outcome.complete(context.channel());
        }
    }

    @Override
    @NonNullByDefault({})
    public void channelInactive(ChannelHandlerContext context) {
        fail(context, new EOFException(Handshake.STRANGER));
    }

    @Override
    @NonNullByDefault({})
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof IOException failure) {
            fail(context, failure);
        } else if (cause.getCause() instanceof SSLException failure) {
            fail(context, Encryption.explain(failure));
        } else {
            fail(context, new IOException(Handshake.STRANGER, cause));
        }
    }

    private void fail(ChannelHandlerContext context, IOException cause) {
        outcome.completeExceptionally(cause);
        context.close();
    }

    private static Consumer<byte[]> sender(ChannelHandlerContext context) {
        return frame -> context.writeAndFlush(Unpooled.wrappedBuffer(frame));
    }
}
