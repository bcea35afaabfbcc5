package org.synclab.servers.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.synclab.servers.Measurement.Replies;
import org.synclab.servers.ServerAddress;

@Timeout(50)
class SleepClientTest {
    private static final int ALL = Integer.MAX_VALUE;
    private static final SleepClient PATIENT = new SleepClient(3, 0);

    @Test
    void acceptsAServerThatFinishesOneConnectionBeforeTheNext() throws Exception {
        Replies replies = against("done\r\n", ALL, PATIENT);

        assertThat(replies.right()).isEqualTo(6);
        assertThat(replies.allRight()).isTrue();
    }

    @Test
    void reportsWrongRepliesWithoutTheirControlCharacters() throws Exception {
        Replies replies = against("o\u001bk\n", ALL, PATIENT);

        assertThat(replies.wrong()).isEqualTo(6);
        assertThat(replies.meanMs()).isNaN();
        assertThat(replies.problems()).containsExactly("the reply was \"o?k\" instead of \"done\"");
    }

    @Test
    void reportsAServerThatSkipsTheWork() throws Exception {
        Replies replies = against("done\n", ALL, new SleepClient(3, 60_000));

        assertThat(replies.wrong()).isEqualTo(6);
        assertThat(replies.problems()).containsExactly("\"done\" came long before the 60000 ms were over");
    }

    @Test
    void reportsAServerThatHangsUpAfterOneRequest() throws Exception {
        Replies replies = against("done\n", 1, PATIENT);

        assertThat(replies.right()).isEqualTo(2);
        assertThat(replies.missing()).isEqualTo(4);
        assertThat(replies.problems()).singleElement().asString().contains("must serve many");
    }

    @Test
    void reportsAMissingLineBreak() throws Exception {
        assertThat(against("done", 1, PATIENT).problems()).containsExactly("the reply \"done\" lacks a line break");
    }

    @Test
    void givesUpOnASilentServer() throws Exception {
        Replies replies = against("", ALL, new SleepClient(3, 0, Duration.ofMillis(500)));

        assertThat(replies.missing()).isEqualTo(6);
        assertThat(replies.problems()).contains("no reply came within 500 ms");
    }

    @Test
    void saysWhenNobodyListens() throws Exception {
        try (Socket bound = new Socket()) {
            bound.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            ServerAddress address = new ServerAddress("127.0.0.1", bound.getLocalPort());

            assertThatIOException()
                    .isThrownBy(() -> PATIENT.measure(address, 2))
                    .withMessageStartingWith("cannot connect to " + address);
        }
    }

    @Test
    void computesMeanAndNearestRankPercentile() {
        Tally tally = new Tally(201);
        for (int millis = 200; millis >= 1; millis--) {
            tally.right(Duration.ofMillis(millis));
        }

        assertThat(tally.replies().meanMs()).isEqualTo(100.5);
        assertThat(tally.replies().p99Ms()).isEqualTo(198);
        assertThat(tally.replies().missing()).isEqualTo(1);
    }

    /** Two clients against a server that gives a fixed reply, and hangs up after so many requests. */
    private static Replies against(String reply, int perConnection, SleepClient client) throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 2, InetAddress.getLoopbackAddress())) {
            Thread.ofVirtual().start(() -> {
                while (!listener.isClosed()) {
                    serveOne(listener, reply, perConnection);
                }
            });
            return client.measure(new ServerAddress("127.0.0.1", listener.getLocalPort()), 2);
        }
    }

    private static void serveOne(ServerSocket listener, String reply, int requests) {
        try (Socket socket = listener.accept();
                BufferedReader input = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII))) {
            for (int i = 0; i < requests && input.readLine() != null; i++) {
                socket.getOutputStream().write(reply.getBytes(US_ASCII));
            }
        } catch (IOException e) {
            Sockets.closeQuietly(listener);
        }
    }
}
