package org.synclab.transport.links;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.spi.SelectorProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLEngine;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.internal.Admission;
import org.synclab.transport.internal.BriefPolling;
import org.synclab.transport.internal.Encryption;
import org.synclab.transport.internal.FrameDecoder;
import org.synclab.transport.internal.Handshake;
import org.synclab.transport.internal.HandshakeHandler;

/**
 * A few I/O threads and the connections that they serve.
 *
 * <p>Each connection is handed to a {@code ready} callback on its I/O thread, after both ends have passed the
 * handshake and before any frame is read. The callback adds its handlers to the end of the pipeline. They receive
 * each frame as one {@code ByteBuf} and write frames the same way. An overlong frame reaches them as an exception,
 * upon which they should close the channel.
 */
public final class Network implements AutoCloseable {
    private final EventLoopGroup group;
    private final List<Channel> ports = new ArrayList<>();
    private boolean closed;

    /** Prepares that many daemon threads, which start when they are first needed. */
    public Network(int threads) {
        group = new MultiThreadIoEventLoopGroup(
                threads,
                new DefaultThreadFactory("synclab-network", true),
                NioIoHandler.newFactory(SelectorProvider.provider(), BriefPolling::new));
    }

    /** One of the threads. */
    public EventLoop thread() {
        return group.next();
    }

    /**
     * Accepts connections until this is closed. Must not be called on an I/O thread.
     *
     * @return the endpoint, with the port that it really got
     * @throws RefusedException if the address is not loopback and there is no token
     * @throws IOException if the port cannot be had
     */
    public Endpoint listen(Endpoint endpoint, Security security, Service service, Consumer<Channel> ready)
            throws IOException {
        Consumer<Channel> framing = channel -> frame(channel, security.tls().map(Encryption::accepting));
        Consumer<Channel> admit = channel ->
                channel.pipeline().addLast(handler(new Handshake.Server(security, service.name()), service, ready));
        byte[] full = Handshake.refusal("it has reached its limit of " + service.maxConnections() + " connections");
        Admission admission = new Admission(service.maxConnections(), admit, full, refused -> {});
        return listenBare(endpoint, Guard.permit(endpoint, security), framing.andThen(admission));
    }

    /** As {@link #listen}, but with neither frames nor a handshake, at an address that the {@link Guard} has returned. */
    public Endpoint listenBare(Endpoint endpoint, InetSocketAddress address, Consumer<Channel> accepted)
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
        synchronized (this) {
            ports.add(bound.channel());
        }
        return new Endpoint(
                endpoint.host(), ((InetSocketAddress) bound.channel().localAddress()).getPort());
    }

    /**
     * Connects. The result completes after {@code ready} has run, or fails with an {@link IOException} whose message
     * is for the user: a {@link RefusedException} if trying again will not help.
     */
    public synchronized CompletableFuture<Channel> connect(
            Endpoint endpoint, Security security, Service service, Consumer<Channel> ready) {
        if (closed) {
            return CompletableFuture.failedFuture(Handshake.failure(endpoint, new ClosedChannelException()));
        }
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
                            handler.outcome().completeExceptionally(attempt.cause());
                        }
                    });
        } catch (IOException e) {
            handler.outcome().completeExceptionally(e);
        }
        return handler.outcome()
                .exceptionallyCompose(cause -> CompletableFuture.failedFuture(Handshake.failure(endpoint, cause)));
    }

    /** Closes all ports and connections, and ends the threads. Must not be called on one of them. */
    @Override
    public void close() {
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
        }
        // A thread that is ending logs a stack trace for each new connection, so let those under way reach it first.
        ports.forEach(port -> port.close().awaitUninterruptibly());
        group.forEach(thread -> thread.submit(() -> {}).awaitUninterruptibly());
        group.shutdownGracefully(0, 5, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    static void frame(Channel channel, Optional<SSLEngine> tls) {
        tls.map(SslHandler::new).ifPresent(handler -> {
            // The time for the whole handshake covers this part too.
            handler.setHandshakeTimeoutMillis(0);
            channel.pipeline().addLast(handler);
        });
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
