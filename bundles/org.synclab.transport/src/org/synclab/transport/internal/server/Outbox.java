package org.synclab.transport.internal.server;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoop;
import io.netty.handler.flow.FlowControlHandler;
import io.netty.handler.flush.FlushConsolidationHandler;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Back-pressure for one connection. Replies are encoded only as fast as the client reads them. While it lags, none of
 * its requests are read, and if it stalls it is dropped. Any thread may send, under the depot's lock.
 */
public final class Outbox extends ChannelInboundHandlerAdapter {
    private static final int WRITES_PER_FLUSH = 256;

    private final Channel channel;
    private final long patience;
    private final Countdown stall;
    private final Queue<Iterator<ByteBuf>> queue = new ConcurrentLinkedQueue<>();
    private ChannelFuture lastWrite;
    private boolean paused;
    private volatile boolean closing;

    /** Adds itself to the end of a channel's pipeline. */
    Outbox(Channel channel, Depot depot) {
        this.channel = channel;
        patience = depot.limits.stall().toMillis();
        lastWrite = channel.newSucceededFuture();
        stall = new Countdown(depot, channel.eventLoop());
        channel.pipeline()
                .addLast(new FlushConsolidationHandler(WRITES_PER_FLUSH, true), new FlowControlHandler(), this);
    }

    /** Queues buffers, which are made when their turn comes. */
    public void send(Iterator<ByteBuf> buffers) {
        if (!closing && channel.isActive()) {
            queue.add(buffers);
            attend();
        }
    }

    /** Closes the connection once all that is queued has been sent. */
    public void closeWhenSent() {
        closing = true;
        attend();
    }

    private void attend() {
        EventLoop loop = channel.eventLoop();
        try {
            if (!loop.inEventLoop()) {
                loop.execute(this::attend);
            } else if (!paused) {
                drain();
            }
        } catch (RejectedExecutionException e) {
            // The server has stopped.
        }
    }

    private void drain() {
        // Read first: all that was sent before the closing is then in the queue.
        boolean last = closing;
        while (!queue.isEmpty() && channel.isWritable()) {
            Iterator<ByteBuf> buffers = queue.element();
            if (buffers.hasNext()) {
                lastWrite = channel.write(buffers.next());
            } else {
                queue.remove();
            }
        }
        paused = !channel.isWritable();
        if (paused || last) {
            stall.start(patience, channel::close);
        }
        if (paused) {
            channel.config().setAutoRead(false);
        } else if (last) {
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
