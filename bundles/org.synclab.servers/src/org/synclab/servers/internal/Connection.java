package org.synclab.servers.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** One client's connection, as lines of text. Nothing here blocks. */
public final class Connection {
    private static final int MAX_LINE = 256;

    private final SocketChannel channel;
    private final Consumer<Connection> onReplied;
    private final ByteBuffer input = ByteBuffer.allocate(MAX_LINE);
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    Connection(SocketChannel channel, Consumer<Connection> onReplied) {
        this.channel = channel;
        this.onReplied = onReplied;
    }

    /** Runs the action once the connection has ended. */
    public void onClose(Runnable action) {
        closed.thenRun(action);
    }

    SocketChannel channel() {
        return channel;
    }

    /** The next line, if all of it has arrived. Closes the connection when no line can follow. */
    Optional<String> nextLine() {
        Optional<String> buffered = bufferedLine();
        if (buffered.isPresent()) {
            return buffered;
        }
        boolean ended = receive() < 0;
        Optional<String> line = bufferedLine();
        if (line.isEmpty() && !input.hasRemaining()) {
            reply("error: the line is too long");
            close();
        } else if (line.isEmpty() && ended) {
            close();
        }
        return line;
    }

    /** Drops a client that has gone, or that has left so many replies unread that one more would block. */
    void reply(String line) {
        ByteBuffer output = StandardCharsets.US_ASCII.encode(line + "\n");
        try {
            channel.write(output);
            if (output.hasRemaining()) {
                close();
            }
        } catch (IOException e) {
            close();
        }
        onReplied.accept(this);
    }

    void close() {
        Sockets.closeQuietly(channel);
        closed.complete(true);
    }

    private int receive() {
        try {
            return channel.read(input);
        } catch (IOException e) {
            return -1; // a reset ends the input like a close
        }
    }

    private Optional<String> bufferedLine() {
        for (int end = 0; end < input.position(); end++) {
            if (input.get(end) == '\n') {
                String line = new String(input.array(), 0, end, StandardCharsets.US_ASCII);
                input.flip().position(end + 1).compact();
                return Optional.of(line.strip());
            }
        }
        return Optional.empty();
    }
}
