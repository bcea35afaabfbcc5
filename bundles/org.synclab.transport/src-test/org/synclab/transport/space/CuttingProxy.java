package org.synclab.transport.space;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.synclab.transport.Endpoint;

/** Forwards loopback connections, and cuts each direction after a random number of bytes, also within a frame. */
final class CuttingProxy implements AutoCloseable {
    final AtomicInteger cuts = new AtomicInteger();
    volatile Endpoint target;

    /** While set, bytes are swallowed, as by a network that has gone dark. */
    volatile boolean silent;

    private final ServerSocket port = new ServerSocket(0, 128, InetAddress.getByName("127.0.0.1"));
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final Random random = new Random(1);
    private final int mostBytes;

    CuttingProxy(Endpoint target, int mostBytes) throws IOException {
        this.target = target;
        this.mostBytes = mostBytes;
        Thread.ofPlatform().daemon().start(this::accept);
    }

    Endpoint endpoint() {
        return Endpoint.loopback(port.getLocalPort());
    }

    private void accept() {
        while (!port.isClosed()) {
            Socket client = null;
            try {
                client = port.accept();
                Socket server = new Socket(target.host(), target.port());
                pump(client, server);
                pump(server, client);
            } catch (IOException e) {
                discard(client);
            }
        }
    }

    private void pump(Socket from, Socket to) throws IOException {
        sockets.add(from);
        from.setTcpNoDelay(true);
        int budget = mostBytes == Integer.MAX_VALUE ? mostBytes : 1 + random.nextInt(mostBytes);
        Thread.ofPlatform().daemon().start(() -> {
            try (from;
                    to) {
                byte[] buffer = new byte[16 << 10];
                for (int left = budget, count; left > 0; left -= count) {
                    count = from.getInputStream().read(buffer, 0, Math.min(left, buffer.length));
                    if (count < 0) {
                        return;
                    } else if (!silent) {
                        to.getOutputStream().write(buffer, 0, count);
                    }
                }
                cuts.incrementAndGet();
            } catch (IOException e) {
                // The other direction has ended the connection.
            } finally {
                sockets.remove(from);
            }
        });
    }

    void cutAll() {
        sockets.forEach(CuttingProxy::discard);
    }

    private static void discard(Socket socket) {
        try {
            if (socket != null) {
                socket.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        port.close();
        cutAll();
    }
}
