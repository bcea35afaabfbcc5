package org.synclab.transport.internal.server;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.flow.FlowControlHandler;
import io.netty.handler.flush.FlushConsolidationHandler;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.transport.space.Limits;

/**
 * Back-pressure for one connection. Replies are encoded only as fast as the client reads them. While it lags, none of
 * its requests are read, and if it stalls it is dropped.
 */
public final class Outbox extends ChannelInboundHandlerAdapter {
    private static final int WRITES_PER_FLUSH = 256;

    private final Channel channel;
    private final long patience;
    private final Countdown stall;
    private final Deque<Iterator<ByteBuf>> queue = new ArrayDeque<>();
    private ChannelFuture lastWrite;
    private boolean paused;
    private boolean closing;

    /** Adds itself to the end of a channel's pipeline. */
    public Outbox(Channel channel, Limits limits) {
        this.channel = channel;
        patience = limits.stall().toMillis();
        lastWrite = channel.newSucceededFuture();
        stall = new Countdown(channel.eventLoop());
        channel.pipeline()
                .addLast(new FlushConsolidationHandler(WRITES_PER_FLUSH, true), new FlowControlHandler(), this);
    }

    /** Queues buffers, which are made when their turn comes. */
    public void send(Iterator<ByteBuf> buffers) {
        if (!closing && channel.isActive()) {
            queue.add(buffers);
            if (!paused) {
                drain();
            }
        }
    }

    /** Closes the connection once all that is queued has been sent. */
    public void closeWhenSent() {
        closing = true;
        if (!paused) {
            drain();
        }
    }

    private void drain() {
        while (!queue.isEmpty() && channel.isWritable()) {
            Iterator<ByteBuf> buffers = queue.getFirst();
            if (buffers.hasNext()) {
                lastWrite = channel.write(buffers.next());
            } else {
                queue.removeFirst();
            }
        }
        paused = !channel.isWritable();
        if (paused || closing) {
            stall.start(patience, channel::close);
        }
        if (paused) {
            channel.config().setAutoRead(false);
        } else if (closing) {
            lastWrite.addListener(ChannelFutureListener.CLOSE);
        }
        channel.flush();
    }

    private void resume() {
        if (paused && channel.isWritable()) {
            stall.stop();
            drain();
            channel.config().setAutoRead(!paused);
        }
    }

    @Override
    @NonNullByDefault({})
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        // Not at once, since this may be called from within a write.
        context.executor().execute(this::resume);
    }

    @Override
    @NonNullByDefault({})
    public void channelInactive(ChannelHandlerContext context) {
        stall.stop();
        queue.clear();
        context.fireChannelInactive();
    }
}
