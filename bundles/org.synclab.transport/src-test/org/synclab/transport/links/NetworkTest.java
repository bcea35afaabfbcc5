package org.synclab.transport.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.transport.Certificates;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.Tls;
import org.synclab.transport.Token;
import org.synclab.transport.internal.Encryption;
import org.synclab.transport.internal.Handshake;
import org.synclab.transport.internal.HandshakeHandler;

@Timeout(120)
class NetworkTest {
    private static final Service ECHO = new Service("echo/1", 100_000, 2);
    private static final Security SECRET = Security.NONE.with(new Token("open sesame"));

    private final Network network = new Network(1);
    private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
    private final AtomicInteger admitted = new AtomicInteger();

    @AfterEach
    void close() {
        network.close();
    }

    @Test
    void framesArriveWholeAndInOrder() throws Exception {
        Channel channel = connect(listen(Security.NONE), Security.NONE, ECHO);
        List<String> frames = List.of("a", "", "b".repeat(100_000));
        frames.forEach(frame -> send(channel, frame));
        assertThat(List.of(received.take(), received.take(), received.take())).isEqualTo(frames);
    }

    @Test
    void anOverlongFrameEndsTheConnection() throws Exception {
        Channel channel = connect(listen(Security.NONE), Security.NONE, ECHO);
        send(channel, "b".repeat(100_001));
        channel.closeFuture().sync();
        assertThat(received).isEmpty();
    }

    @Test
    void bothEndsMustKnowTheToken() throws Exception {
        Endpoint guarded = listen(SECRET);
        assertRefused(guarded, Security.NONE, ECHO, "needs a token");
        assertRefused(listen(SECRET), Security.NONE.with(Token.random()), ECHO, "the token is wrong");
        assertThat(admitted).hasValue(0);
        assertRefused(listen(Security.NONE), SECRET, ECHO, "does not know the token");
        send(connect(guarded, SECRET, ECHO), "in");
        assertThat(received.take()).isEqualTo("in");
    }

    @Test
    void anotherServiceIsRefusedByName() throws Exception {
        assertRefused(listen(Security.NONE), Security.NONE, new Service("echo/2", 1, 1), "serves echo/1");
    }

    @Test
    void connectionsAreLimited() throws Exception {
        Endpoint endpoint = listen(Security.NONE);
        connect(endpoint, Security.NONE, ECHO);
        connect(endpoint, Security.NONE, ECHO);
        assertRefused(endpoint, Security.NONE, ECHO, "limit of 2 connections");
    }

    @Test
    void closingWhileConnectionsAreBeingMadeLogsNothing() throws Exception {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Handler recorder = new StreamHandler(log, new SimpleFormatter());
        Logger netty = Logger.getLogger("io.netty");
        netty.addHandler(recorder);
        try {
            Network busy = new Network(2);
            Endpoint endpoint = busy.listen(Endpoint.loopback(0), Security.NONE, ECHO, channel -> {});
            for (int i = 0; i < 200; i++) {
                busy.connect(endpoint, Security.NONE, ECHO, channel -> {});
            }
            busy.close();

            assertThat(busy.connect(endpoint, Security.NONE, ECHO, channel -> {}))
                    .isCompletedExceptionally();
            recorder.flush();
            assertThat(log.toString(StandardCharsets.UTF_8)).isEmpty();
        } finally {
            netty.removeHandler(recorder);
        }
    }

    @Test
    void aPortInUseIsNamed() throws Exception {
        Endpoint taken = listen(Security.NONE);
        assertThatThrownBy(() -> network.listen(taken, Security.NONE, ECHO, channel -> {}))
                .hasMessageStartingWith("cannot listen on " + taken);
    }

    @Test
    void tlsNeedsATrustedCertificateOnBothEnds(@TempDir Path folder) throws Exception {
        Certificates own = Certificates.own(folder);
        Security server = SECRET.with(Tls.server(own.certificate(), own.key()));
        send(connect(listen(server), SECRET.with(Tls.client(own.certificate())), ECHO), "secret");
        assertThat(received.take()).isEqualTo("secret");

        Security suspicious =
                SECRET.with(Tls.client(Certificates.foreign(folder).certificate()));
        assertRefused(listen(server), suspicious, ECHO, "certificate is not trusted");
        Security mixedUp = SECRET.with(
                Tls.server(own.certificate(), Certificates.foreign(folder).key()));
        assertRefused(listen(mixedUp), SECRET.with(Tls.client(own.certificate())), ECHO, "key does not belong");
        assertThatThrownBy(() -> connect(listen(server), SECRET, ECHO)).hasMessageContaining("only one end uses TLS");
        assertThatThrownBy(() -> Tls.client(own.key())).hasMessageContaining("as a PEM certificate");
    }

    @ParameterizedTest
    @CsvSource({"RSA, PRIVATE KEY", "RSA, RSA PRIVATE KEY", "EC, EC PRIVATE KEY", "Ed25519, PRIVATE KEY"})
    void everyUsualKindOfKeyServes(String algorithm, String label, @TempDir Path folder) throws Exception {
        Certificates own = Certificates.of(folder, algorithm, label);
        Security server = Security.NONE.with(Tls.server(own.certificate(), own.key()));
        send(connect(listen(server), Security.NONE.with(Tls.client(own.certificate())), ECHO), "secret");
        assertThat(received.take()).isEqualTo("secret");
    }

    @Test
    void aKeyThatCannotServeIsRefusedWithTheReason(@TempDir Path folder) throws Exception {
        Certificates own = Certificates.own(folder);
        String key = Files.readString(own.key());
        Map.of(
                        key.replace("PRIVATE KEY", "ENCRYPTED PRIVATE KEY"),
                        "openssl pkey -in",
                        key.replaceFirst("\n", "\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n"),
                        "openssl pkey -in",
                        Files.readString(
                                Certificates.of(folder, "RSA", "PRIVATE KEY").key()),
                        "not the EC key of the certificate",
                        Files.readString(own.certificate()),
                        "BEGIN PRIVATE KEY")
                .forEach((text, reason) -> assertThatThrownBy(
                                () -> Tls.server(own.certificate(), Files.writeString(own.key(), text)))
                        .hasMessageContaining(reason));

        Path both = Files.writeString(own.key(), "\uFEFF" + key + Files.readString(own.certificate()));
        assertThat(Tls.server(both, both).context()).isNotNull();
    }

    @Test
    void aGroupTrustsItsOwnKeyAndNoOther() throws Exception {
        GroupKey key = GroupKey.random();
        send(connect(listen(SECRET.with(key.tls())), SECRET.with(key.tls()), ECHO), "secret");
        assertThat(received.take()).isEqualTo("secret");

        assertRefused(listen(SECRET.with(GroupKey.random().tls())), SECRET.with(key.tls()), ECHO, "not trusted");
    }

    @Test
    void tlsHasAllTheTimeOfTheHandshake() throws Exception {
        EmbeddedChannel channel = new EmbeddedChannel(false, false);
        Network.frame(
                channel, Optional.of(Encryption.accepting(GroupKey.random().tls())));
        channel.pipeline().addLast(new HandshakeHandler(new Handshake.Server(SECRET, "echo/1"), ready -> {}));
        channel.register();
        channel.freezeTime();

        channel.advanceTimeBy(15, TimeUnit.SECONDS);
        channel.runPendingTasks();
        assertThat(channel.isOpen()).isTrue();
        channel.advanceTimeBy(6, TimeUnit.SECONDS);
        channel.runPendingTasks();
        assertThat(channel.isOpen()).isFalse();
    }

    private void assertRefused(Endpoint endpoint, Security security, Service service, String reason) {
        assertThatThrownBy(() -> connect(endpoint, security, service))
                .cause()
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(reason);
    }

    private Endpoint listen(Security security) throws IOException {
        return network.listen(Endpoint.loopback(0), security, ECHO, channel -> {
            admitted.incrementAndGet();
            onFrame(channel, frame -> send(channel, frame));
        });
    }

    private Channel connect(Endpoint endpoint, Security security, Service service) throws Exception {
        return network.connect(endpoint, security, service, channel -> onFrame(channel, received::add))
                .get();
    }

    private static void send(Channel channel, String frame) {
        channel.writeAndFlush(Unpooled.copiedBuffer(frame, StandardCharsets.UTF_8));
    }

    private static void onFrame(Channel channel, Consumer<String> action) {
        channel.pipeline().addLast(new SimpleChannelInboundHandler<ByteBuf>() {
            @Override
            protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) {
                action.accept(frame.toString(StandardCharsets.UTF_8));
            }

            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                context.close();
            }
        });
    }
}
