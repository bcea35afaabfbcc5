package org.synclab.servers.internal;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.synclab.servers.Experiment;
import org.synclab.servers.ServerAddress;

/**
 * The requests of all clients, first come first served. It has no thread of its own: the one thread that asks for
 * requests also watches the sockets. A connection's next request is read once the previous one is answered.
 */
public final class Inbox {
    private static final Pattern SLEEP = Pattern.compile("sleep +([0-9]{1,9})");

    private final Occupancy occupancy;
    private final Selector selector = Selector.open();
    private final ServerSocketChannel listener = ServerSocketChannel.open();
    private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
    private final Queue<Connection> answered = new ConcurrentLinkedQueue<>();
    private final Queue<Request> waiting = new ArrayDeque<>();

    Inbox(Occupancy occupancy) throws IOException {
        this.occupancy = occupancy;
        listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Experiment.MAX_CLIENTS);
        listener.configureBlocking(false);
        listener.register(selector, SelectionKey.OP_ACCEPT);
    }

    /** Waits for the next request. */
    public Request take() throws IOException, InterruptedException {
        while (true) {
            Optional<Request> request = poll(Integer.MAX_VALUE);
            if (request.isPresent()) {
                return request.get();
            }
        }
    }

    /** The next request, if there is one. Waits at most that long, and may give up earlier. */
    public Optional<Request> poll(long millis) throws IOException, InterruptedException {
        if (millis > 0 && waiting.isEmpty() && answered.isEmpty()) {
            selector.select(millis);
        } else {
            selector.selectNow();
        }
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        for (SelectionKey key : selector.selectedKeys()) {
            if (key.attachment() instanceof Connection connection) {
                read(connection);
            } else {
                acceptAll();
            }
        }
        selector.selectedKeys().clear();
        for (int count = answered.size(); count > 0; count--) {
            read(answered.remove());
        }
        return waiting.isEmpty() ? Optional.empty() : Optional.of(waiting.remove());
    }

    ServerAddress address() {
        return new ServerAddress(
                InetAddress.getLoopbackAddress().getHostAddress(),
                listener.socket().getLocalPort());
    }

    void close() {
        Sockets.closeQuietly(listener);
        connections.forEach(Connection::close);
        Sockets.closeQuietly(selector);
    }

    private void acceptAll() throws IOException {
        for (SocketChannel channel = listener.accept(); channel != null; channel = listener.accept()) {
            Connection connection = new Connection(channel, this::resume);
            connections.add(connection);
            connection.onClose(() -> connections.remove(connection));
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
            channel.configureBlocking(false);
            channel.register(selector, 0, connection);
            read(connection);
        }
    }

    private void resume(Connection connection) {
        answered.add(connection);
        selector.wakeup();
    }

    private void read(Connection connection) {
        SelectionKey key = connection.channel().keyFor(selector);
        if (key == null || !key.isValid()) {
            return;
        }
        Optional<String> line = connection.nextLine();
        try {
            key.interestOps(line.isEmpty() ? SelectionKey.OP_READ : 0);
        } catch (CancelledKeyException e) {
            return; // the client has gone
        }
        line.ifPresent(text -> admit(connection, text));
    }

    private void admit(Connection connection, String line) {
        Matcher request = SLEEP.matcher(line);
        if (request.matches() && Integer.parseInt(request.group(1)) <= Experiment.MAX_DELAY_MS) {
            waiting.add(new Request(connection, Integer.parseInt(request.group(1)), occupancy));
        } else {
            connection.reply("error: expected sleep N, with N from 0 to " + Experiment.MAX_DELAY_MS);
        }
    }
}
