package org.synclab.transport.internal.client;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketOption;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Tls;
import org.synclab.transport.internal.Encryption;
import org.synclab.transport.internal.Handshake;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Envelope;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.internal.wire.WireException;
import org.synclab.transport.links.Guard;

/**
 * One authenticated connection. It is a blocking socket, not a Netty channel, so that a caller can write its own call
 * and read its own reply: going through an I/O thread would add two thread switches to every round trip.
 */
final class Link {

    private static final int BUFFER_BYTES = 16 << 10;

    /** A call that waits without end learns that the server's machine is gone in 30 seconds, and not in two hours. */
    private static final Map<String, Integer> KEEP_ALIVE =
            Map.of("TCP_KEEPIDLE", 15, "TCP_KEEPINTERVAL", 5, "TCP_KEEPCOUNT", 3);

    private final Socket plain;
    private final DataInputStream in;
    private final OutputStream out;
    private volatile long lastHeard = System.nanoTime();

    private Link(Socket plain, Socket secured) throws IOException {
        this.plain = plain;
        in = new DataInputStream(new BufferedInputStream(secured.getInputStream(), BUFFER_BYTES));
        out = new BufferedOutputStream(secured.getOutputStream(), BUFFER_BYTES);
    }

    /** Connects a new socket and shakes hands. Only closing the socket cuts that short. */
    static Link open(Socket plain, Endpoint endpoint, Security security) throws IOException {
        InetSocketAddress address = Guard.permit(endpoint, security);
        plain.setTcpNoDelay(true);
        plain.setKeepAlive(true);
        for (SocketOption<?> option : plain.supportedOptions()) {
            tuneKeepAlive(plain, option);
        }
        plain.connect(address);
        try {
            Optional<Tls> tls = security.tls();
            Link link = new Link(plain, tls.isPresent() ? Encryption.connecting(tls.get(), endpoint, plain) : plain);
            link.shakeHands(new Handshake.Client(security, SpaceProtocol.SERVICE));
            return link;
        } catch (SSLException e) {
            throw Encryption.explain(e);
        }
    }

    private static <T> void tuneKeepAlive(Socket socket, SocketOption<T> option) throws IOException {
        if (KEEP_ALIVE.containsKey(option.name())) {
            socket.setOption(option, option.type().cast(KEEP_ALIVE.get(option.name())));
        }
    }

    private void shakeHands(Handshake handshake) throws IOException {
        List<byte[]> frames = new ArrayList<>();
        Consumer<byte[]> send = frame -> frames.add(ByteBuffer.allocate(Integer.BYTES + frame.length)
                .putInt(frame.length)
                .put(frame)
                .array());
        handshake.open(send);
        try {
            do {
                write(frames);
                frames.clear();
            } while (!handshake.receive(readFrame(Handshake.MAX_FRAME_BYTES), send));
        } catch (EOFException | ProtocolException e) {
            throw new IOException(Handshake.STRANGER, e);
        }
    }

    /** A call as it goes on the wire, with its length in front. */
    static byte[] frame(long id, Call call) {
        ByteBuf frame = Unpooled.buffer(128).writeInt(0);
        SpaceProtocol.write(frame, id, call);
        return ByteBufUtil.getBytes(frame.setInt(0, frame.writerIndex() - Integer.BYTES));
    }

    void write(List<byte[]> frames) throws IOException {
        for (byte[] frame : frames) {
            out.write(frame);
        }
        out.flush();
    }

    Envelope<Reply> read() throws IOException {
        try {
            return SpaceProtocol.readReply(Unpooled.wrappedBuffer(readFrame(SpaceProtocol.MAX_REPLY_BYTES)));
        } catch (WireException e) {
            throw new ProtocolException(e.getMessage());
        }
    }

    private byte[] readFrame(int limit) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > limit) {
            throw new ProtocolException("the server sent a frame of " + length + " bytes");
        }
        byte[] frame = new byte[length];
        in.readFully(frame);
        lastHeard = System.nanoTime();
        return frame;
    }

    long silentMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastHeard);
    }

    /** Closes the socket beneath any TLS, which never blocks, and so frees the threads that read or write. */
    void close() {
        close(plain);
    }

    static void close(Socket socket) {
        try {
            socket.close();
        } catch (IOException e) {
            // The socket is of no more use either way.
        }
    }
}
