package org.synclab.benchmarks.space;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** The limit for a server: blocking sockets on loopback, a thread for each, and no work but sending the bytes back. */
final class EchoServer implements AutoCloseable {
    private static final int MESSAGE_BYTES = 64;

    private final ServerSocket port = new ServerSocket(0, 64, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new ArrayList<>();

    EchoServer() throws IOException {}

    /** Makes a connection, and returns one round trip over it. */
    Callable<?> connect() throws IOException {
        Socket client = own(new Socket(port.getInetAddress(), port.getLocalPort()));
        Socket server = own(port.accept());
        Thread.ofPlatform()
                .daemon()
                .start(new FutureTask<>(() -> server.getInputStream().transferTo(server.getOutputStream())));
        InputStream in = client.getInputStream();
        OutputStream out = client.getOutputStream();
        byte[] message = new byte[MESSAGE_BYTES];
        return () -> {
            out.write(message);
            return in.readNBytes(message, 0, MESSAGE_BYTES);
        };
    }

    private Socket own(Socket socket) throws IOException {
        socket.setTcpNoDelay(true);
        sockets.add(socket);
        return socket;
    }

    @Override
    public void close() throws IOException {
        port.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
