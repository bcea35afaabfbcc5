package org.synclab.live.internal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Frames as UTF-8 text. */
final class TextFrames {
    private TextFrames() {}

    static ChannelFuture send(Channel channel, String text) {
        return channel.writeAndFlush(ByteBufUtil.writeUtf8(channel.alloc(), text));
    }

    /** An exception closes the channel. The end is told once, with its cause. */
    static void receive(Channel channel, Consumer<String> frames, Consumer<String> ended) {
        channel.pipeline().addLast(new Receiver(frames, ended));
    }

    @NonNullByDefault({})
    private static final class Receiver extends SimpleChannelInboundHandler<ByteBuf> {
        private final Consumer<String> frames;
        private final Consumer<String> ended;
        private String cause = "it was closed";

        Receiver(Consumer<String> frames, Consumer<String> ended) {
            this.frames = frames;
            this.ended = ended;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) {
            frames.accept(frame.toString(StandardCharsets.UTF_8));
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            cause = String.valueOf(failure.getMessage());
            context.close();
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            ended.accept(cause);
        }
    }
}
