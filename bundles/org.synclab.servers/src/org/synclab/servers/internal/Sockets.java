package org.synclab.servers.internal;

import java.io.Closeable;
import java.io.IOException;
import java.lang.System.Logger.Level;

/** Closing where nothing more can be done about a failure. */
final class Sockets {
    private Sockets() {}

    static void closeQuietly(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            System.getLogger(Sockets.class.getName()).log(Level.DEBUG, "cannot close a socket", e);
        }
    }
}
