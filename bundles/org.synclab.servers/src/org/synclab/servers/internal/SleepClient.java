package org.synclab.servers.internal;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.synclab.servers.Measurement.Replies;
import org.synclab.servers.ServerAddress;

/**
 * Clients that each connect once, and then send {@code sleep N} and wait for {@code done}, again and again.
 *
 * @param grace how long a server may be silent to all clients, beyond the work that they have asked for
 */
public record SleepClient(int loops, int delayMs, Duration grace) {
    private static final Duration USUAL_GRACE = Duration.ofSeconds(10);
    private static final int POLL_MS = 100;
    private static final int MAX_REPLY = 80;

    /** Clients with the usual patience. */
    public SleepClient(int loops, int delayMs) {
        this(loops, delayMs, USUAL_GRACE);
    }

    /**
     * Runs that many clients at once. A client's first request includes connecting.
     *
     * @throws IOException if none of them could connect
     */
    public Replies measure(ServerAddress address, int clients) throws IOException, InterruptedException {
        InetSocketAddress server = new InetSocketAddress(address.host(), address.port());
        if (server.isUnresolved()) {
            throw new ConnectException("cannot connect to " + address + ": unknown host");
        }
        Duration patience = grace.plusMillis((long) delayMs * clients);
        Tally tally = new Tally(clients * loops);
        Callable<Boolean> client = () -> converse(server, patience, tally);
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            boolean anyConnected = threads.invokeAll(Collections.nCopies(clients, client)).stream()
                    .anyMatch(connected -> connected.resultNow());
            if (!anyConnected) {
                throw new ConnectException("cannot connect to " + address + ": "
                        + tally.replies().problems().getFirst() + "; is the server running?");
            }
        }
        return tally.replies();
    }

    /** Returns whether the client got a connection. */
    private boolean converse(InetSocketAddress server, Duration patience, Tally tally) {
        byte[] request = ("sleep " + delayMs + "\n").getBytes(StandardCharsets.US_ASCII);
        boolean connected = false;
        long start = System.nanoTime();
        try (Socket socket = new Socket()) {
            socket.connect(server, (int) patience.toMillis());
            connected = true;
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(POLL_MS);
            InputStream input = new BufferedInputStream(socket.getInputStream());
            for (int i = 0; i < loops; i++) {
                socket.getOutputStream().write(request);
                String reply = readLine(input, patience, tally);
                long end = System.nanoTime();
                judge(reply, Duration.ofNanos(end - start), tally);
                start = end;
            }
        } catch (SocketTimeoutException | ProtocolBreach e) {
            tally.problem(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            tally.problem(
                    connected
                            ? "the server closed a connection with requests to come; it must serve many on each"
                            : String.valueOf(e.getMessage()));
        }
        return connected;
    }

    private void judge(String reply, Duration latency, Tally tally) {
        if (!reply.equals("done")) {
            tally.wrong("the reply was " + quote(reply) + " instead of \"done\"");
        } else if (latency.toMillis() < delayMs / 2) { // half, because some systems' timers are coarse
            tally.wrong("\"done\" came long before the " + delayMs + " ms were over");
        } else {
            tally.right(latency);
        }
    }

    /** Waits for as long as any client gets replies: a server may well finish one connection before the next. */
    private static String readLine(InputStream input, Duration patience, Tally tally) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (line.size() < MAX_REPLY) {
            try {
                int next = input.read();
                if (next == '\n') {
                    return line.toString(StandardCharsets.UTF_8).strip();
                } else if (next < 0) {
                    throw line.size() == 0 ? new EOFException() : unfinished(line);
                }
                line.write(next);
            } catch (SocketTimeoutException e) {
                if (tally.silence().compareTo(patience) > 0) {
                    throw line.size() == 0
                            ? new ProtocolBreach("no reply came within " + patience.toMillis() + " ms")
                            : unfinished(line);
                }
            }
        }
        throw unfinished(line);
    }

    private static IOException unfinished(ByteArrayOutputStream line) {
        return new ProtocolBreach("the reply " + quote(line.toString(StandardCharsets.UTF_8)) + " lacks a line break");
    }

    /** A stranger's control characters must not reach the terminal. */
    private static String quote(String reply) {
        return '"' + reply.replaceAll("\\p{Cc}", "?") + '"';
    }

    /** The server did something after which its connection is of no more use. */
    private static final class ProtocolBreach extends IOException {
        private static final long serialVersionUID = 1L;

        ProtocolBreach(String message) {
            super(message);
        }
    }
}
