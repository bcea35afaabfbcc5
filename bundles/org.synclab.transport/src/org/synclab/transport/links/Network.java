package org.synclab.transport.links;

import io.netty.channel.Channel;
import io.netty.channel.EventLoopGroup;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.internal.Sockets;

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

    /** Prepares that many daemon threads, which start when they are first needed. */
    public Network(int threads) {
        group = Sockets.threads("synclab-network", threads);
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
        return Sockets.listen(group, endpoint, security, service, ready);
    }

    /**
     * Connects. The result completes after {@code ready} has run, or fails with an {@link IOException} whose message
     * is for the user: a {@link RefusedException} if trying again will not help.
     */
    public CompletableFuture<Channel> connect(
            Endpoint endpoint, Security security, Service service, Consumer<Channel> ready) {
        return Sockets.connect(group, endpoint, security, service, ready);
    }

    /** Closes all listeners and connections, and ends the threads. */
    @Override
    public void close() {
        Sockets.shutDown(group);
    }
}
