package org.synclab.transport.internal;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLEngine;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.links.Guard;
import org.synclab.transport.links.Service;

/** Binds and connects Netty channels. */
public final class Sockets {
    private Sockets() {}

    /** A group of daemon I/O threads. */
    public static EventLoopGroup threads(String name, int count) {
        return new MultiThreadIoEventLoopGroup(
                count,
                new DefaultThreadFactory(name, true),
                NioIoHandler.newFactory(SelectorProvider.provider(), BriefPolling::new));
    }

    /** Closes a group's channels, and waits for its threads unless this is one of them. */
    public static void shutDown(EventLoopGroup group) {
        group.shutdownGracefully(0, 5, TimeUnit.SECONDS);
        for (EventExecutor thread : group) {
            if (thread.inEventLoop()) {
                return;
            }
        }
        group.terminationFuture().awaitUninterruptibly();
    }

    /** Accepts framed connections that pass the guard and the handshake, and returns the port that it really got. */
    public static Endpoint listen(
            EventLoopGroup group, Endpoint endpoint, Security security, Service service, Consumer<Channel> ready)
            throws IOException {
        Consumer<Channel> framing = channel -> frame(channel, security.tls().map(Encryption::accepting));
        Consumer<Channel> admit = channel ->
                channel.pipeline().addLast(handler(new Handshake.Server(security, service.name()), service, ready));
        byte[] full = Handshake.refusal("it has reached its limit of " + service.maxConnections() + " connections");
        Admission admission = new Admission(service.maxConnections(), admit, full);
        return bind(group, endpoint, Guard.permit(endpoint, security), framing.andThen(admission));
    }

    /** Accepts bare connections. The caller has decided that the address may be used. */
    public static Endpoint bind(
            EventLoopGroup group, Endpoint endpoint, InetSocketAddress address, Consumer<Channel> accepted)
            throws IOException {
        ChannelFuture bound = new ServerBootstrap()
                .group(group)
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.SO_BACKLOG, 1024)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(initializer(accepted))
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(
                    "cannot listen on " + endpoint + ": " + bound.cause().getMessage(), bound.cause());
        }
        int port = ((InetSocketAddress) bound.channel().localAddress()).getPort();
        return new Endpoint(endpoint.host(), port);
    }

    /** Makes a framed connection that passes the guard and the handshake. */
    public static CompletableFuture<Channel> connect(
            EventLoopGroup group, Endpoint endpoint, Security security, Service service, Consumer<Channel> ready) {
        HandshakeHandler handler = handler(new Handshake.Client(security, service.name()), service, ready);
        try {
            new Bootstrap()
                    .group(group)
                    .channel(NioSocketChannel.class)
                    .option(ChannelOption.SO_KEEPALIVE, true)
                    .option(ChannelOption.TCP_NODELAY, true)
                    .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, Handshake.TIMEOUT_MILLIS)
                    .handler(initializer(channel -> {
                        frame(channel, security.tls().map(tls -> Encryption.connecting(tls, endpoint)));
                        channel.pipeline().addLast(handler);
                    }))
                    .connect(Guard.permit(endpoint, security))
                    .addListener(attempt -> {
                        if (!attempt.isSuccess()) {
                            handler.outcome.completeExceptionally(attempt.cause());
                        }
                    });
        } catch (IOException e) {
            handler.outcome.completeExceptionally(e);
        }
        return handler.outcome.exceptionallyCompose(
                cause -> CompletableFuture.failedFuture(connectFailure(endpoint, cause)));
    }

    /** Words a failure to connect for the user, and keeps it a refusal if it was one. */
    public static IOException connectFailure(Endpoint endpoint, Throwable cause) {
        String reason = cause instanceof ConnectException
                        && String.valueOf(cause.getMessage()).contains("refused")
                ? "nothing listens there"
                : Objects.requireNonNullElse(cause.getMessage(), "the connection was closed");
        String message = "cannot connect to " + endpoint + ": " + reason;
        return cause instanceof RefusedException ? new RefusedException(message) : new IOException(message, cause);
    }

    private static void frame(Channel channel, Optional<SSLEngine> tls) {
        tls.ifPresent(engine -> channel.pipeline().addLast(new SslHandler(engine)));
        channel.pipeline().addLast(new FrameDecoder(), new LengthFieldPrepender(Integer.BYTES));
    }

    private static HandshakeHandler handler(Handshake handshake, Service service, Consumer<Channel> ready) {
        return new HandshakeHandler(handshake, channel -> {
            channel.pipeline().get(FrameDecoder.class).allow(service.maxFrameBytes());
            ready.accept(channel);
        });
    }

    private static ChannelInitializer<Channel> initializer(Consumer<Channel> setUp) {
        return new ChannelInitializer<>() {
            @Override
            @NonNullByDefault({})
            protected void initChannel(Channel channel) {
                setUp.accept(channel);
            }
        };
    }
}
