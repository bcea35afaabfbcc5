package org.synclab.transport.space;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.synclab.space.Operation;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.internal.Handshake;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;

/** Speaks the protocol frame by frame, to play a client that dies, stalls or repeats itself. */
final class RawClient implements AutoCloseable {
    private final Socket socket = new Socket();
    private final DataInputStream in;

    RawClient(Endpoint server) throws IOException {
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(server.host(), server.port()));
        in = new DataInputStream(socket.getInputStream());
        List<byte[]> greeting = new ArrayList<>();
        new Handshake.Client(Security.NONE, SpaceProtocol.SERVICE).open(greeting::add);
        sendFrame(greeting.getFirst());
        in.skipNBytes(in.readInt());
    }

    static RawClient inSession(Endpoint server, UUID session) throws IOException {
        RawClient client = new RawClient(server);
        client.call(0, new Call.Hello(session, false));
        return client;
    }

    static Call find(Operation operation, Template template) {
        return new Call.Find("main", "", operation, template, SpaceProtocol.FOREVER);
    }

    static Call put(long number, Tuple tuple) {
        return new Call.Put(number, "main", "", tuple, SpaceProtocol.FOREVER);
    }

    Reply call(long id, Call call) throws IOException {
        send(id, call);
        return receive();
    }

    void send(long id, Call call) throws IOException {
        ByteBuf frame = Unpooled.buffer();
        SpaceProtocol.write(frame, id, call);
        sendFrame(ByteBufUtil.getBytes(frame));
    }

    void sendFrame(byte[] frame) throws IOException {
        sendBytes(ByteBuffer.allocate(4 + frame.length)
                .putInt(frame.length)
                .put(frame)
                .array());
    }

    void sendBytes(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    Reply receive() throws IOException {
        return SpaceProtocol.readReply(Unpooled.wrappedBuffer(in.readNBytes(in.readInt())))
                .message();
    }

    boolean isAtEnd() throws IOException {
        return in.read() < 0;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
