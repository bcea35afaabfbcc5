package org.synclab.transport.internal;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.synclab.transport.Endpoint;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.Token;

/**
 * The first frames of every connection, apart from how they travel. The ends agree on a service and, if there is a
 * token, each proves that it knows it: a worker must be as sure of who sends it code as a server is of its clients.
 */
public abstract sealed class Handshake {
    /** No frame of the handshake is longer. */
    public static final int MAX_FRAME_BYTES = 1024;

    /** How long the peer may take. */
    public static final int TIMEOUT_MILLIS = 20_000;

    /** What to say once that time is up. */
    public static final String SILENT = "it does not answer";

    /** The likely causes when a peer hangs up or talks nonsense during the handshake. */
    public static final String STRANGER = "the other end is not SyncLab, or only one end uses TLS";

    private static final byte[] GREETING = {'S', 'Y', 'N', 'C', 'L', 'A', 'B', 1};
    private static final int NONCE_BYTES = 16;
    private static final String MAC = "HmacSHA256";
    private static final byte OPEN = 0;
    private static final byte CHALLENGE = 1;
    private static final byte REFUSAL = 2;
    private static final SecureRandom RANDOM = new SecureRandom();

    final Optional<Token> token;
    final byte[] service;
    final byte[] nonce = new byte[NONCE_BYTES];

    /** Empty until the peer has sent its own. */
    byte[] peerNonce = {};

    Handshake(Security security, String service) {
        this.token = security.token();
        this.service = service.getBytes(StandardCharsets.UTF_8);
        RANDOM.nextBytes(nonce);
    }

    /** Sends this end's first frame, if it is the one to begin. */
    public abstract void open(Consumer<byte[]> send);

    /** Takes the peer's next frame, and says whether the handshake is complete. */
    public abstract boolean receive(byte[] frame, Consumer<byte[]> send) throws RefusedException;

    /** Words a failure to connect for the user, and keeps it a refusal if it was one. */
    public static IOException failure(Endpoint endpoint, Throwable cause) {
        String reason = cause instanceof ConnectException
                        && String.valueOf(cause.getMessage()).contains("refused")
                ? "nothing listens there"
                : Objects.requireNonNullElse(cause.getMessage(), "the connection was closed");
        String message = "cannot connect to " + endpoint + ": " + reason;
        return cause instanceof RefusedException ? new RefusedException(message) : new IOException(message, cause);
    }

    /** The frame with which a server turns a client away. */
    public static byte[] refusal(String reason) {
        return join(new byte[] {REFUSAL}, reason.getBytes(StandardCharsets.UTF_8));
    }

    final byte[] proof(char prover, byte[] clientNonce, byte[] serverNonce) {
        try {
            Mac mac = Mac.getInstance(MAC);
            mac.init(new SecretKeySpec(token.orElseThrow().secret().getBytes(StandardCharsets.UTF_8), MAC));
            return mac.doFinal(join(new byte[] {(byte) prover}, clientNonce, serverNonce, service));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java runtime has " + MAC, e);
        }
    }

    private static byte[] join(byte[]... parts) {
        return ByteBufUtil.getBytes(Unpooled.wrappedBuffer(parts));
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8).replaceAll("\\p{Cc}", "?");
    }

    /** The end that connects. */
    public static final class Client extends Handshake {
        /** Prepares one handshake. */
        public Client(Security security, String service) {
            super(security, service);
        }

        @Override
        public void open(Consumer<byte[]> send) {
            send.accept(join(GREETING, nonce, service));
        }

        @Override
        public boolean receive(byte[] frame, Consumer<byte[]> send) throws RefusedException {
            if (frame.length == 0) {
                throw new RefusedException(STRANGER);
            }
            byte[] rest = Arrays.copyOfRange(frame, 1, frame.length);
            if (frame[0] == REFUSAL) {
                throw new RefusedException(text(rest));
            } else if (frame[0] == CHALLENGE && rest.length == NONCE_BYTES && peerNonce.length == 0) {
                if (token.isEmpty()) {
                    throw new RefusedException("it needs a token");
                }
                peerNonce = rest;
                send.accept(proof('C', nonce, peerNonce));
                return false;
            } else if (frame[0] != OPEN) {
                throw new RefusedException(STRANGER);
            } else if (token.isPresent()
                    && (peerNonce.length == 0 || !MessageDigest.isEqual(rest, proof('S', nonce, peerNonce)))) {
                throw new RefusedException("it does not know the token that was given here");
            }
            return true;
        }
    }

    /** The end that accepts. */
    public static final class Server extends Handshake {
        /** Prepares one handshake. */
        public Server(Security security, String service) {
            super(security, service);
        }

        @Override
        public void open(Consumer<byte[]> send) {
            // The client speaks first.
        }

        @Override
        public boolean receive(byte[] frame, Consumer<byte[]> send) throws RefusedException {
            if (peerNonce.length == 0) {
                greet(frame, send);
                send.accept(token.isEmpty() ? new byte[] {OPEN} : join(new byte[] {CHALLENGE}, nonce));
                return token.isEmpty();
            } else if (!MessageDigest.isEqual(frame, proof('C', peerNonce, nonce))) {
                throw refuse("the token is wrong", send);
            }
            send.accept(join(new byte[] {OPEN}, proof('S', peerNonce, nonce)));
            return true;
        }

        private void greet(byte[] frame, Consumer<byte[]> send) throws RefusedException {
            int nameStart = GREETING.length + NONCE_BYTES;
            if (frame.length < nameStart || !Arrays.equals(frame, 0, GREETING.length, GREETING, 0, GREETING.length)) {
                throw refuse("it expects version 1 of SyncLab's handshake", send);
            } else if (!Arrays.equals(frame, nameStart, frame.length, service, 0, service.length)) {
                throw refuse("it serves " + text(service) + " only", send);
            }
            peerNonce = Arrays.copyOfRange(frame, GREETING.length, nameStart);
        }

        private static RefusedException refuse(String reason, Consumer<byte[]> send) {
            send.accept(refusal(reason));
            return new RefusedException(reason);
        }
    }
}
