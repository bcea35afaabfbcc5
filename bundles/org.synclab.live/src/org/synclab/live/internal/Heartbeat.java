package org.synclab.live.internal;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.timeout.IdleState;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Sends an empty frame when there is nothing else to send, and closes a connection on which nothing comes. A machine
 * that is switched off or unplugged closes no connection itself.
 */
final class Heartbeat extends IdleStateHandler {
    private static final int BEATS = 6;

    Heartbeat(Duration patience) {
        super(patience.toMillis(), patience.toMillis() / BEATS, 0, TimeUnit.MILLISECONDS);
    }

    @Override
    @NonNullByDefault({})
    protected void channelIdle(ChannelHandlerContext context, IdleStateEvent event) {
        if (event.state() == IdleState.READER_IDLE) {
            context.close();
        } else {
            context.writeAndFlush(Unpooled.EMPTY_BUFFER);
        }
    }
}
