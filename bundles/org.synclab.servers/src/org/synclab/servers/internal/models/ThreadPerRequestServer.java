package org.synclab.servers.internal.models;

import java.io.IOException;
import org.synclab.servers.internal.Inbox;
import org.synclab.servers.internal.Request;
import org.synclab.servers.internal.Server;
import org.synclab.servers.internal.Staff;

/** A new thread for each request. Nobody queues, but every request pays for a thread, and their number has no limit. */
public record ThreadPerRequestServer(Staff staff) implements Server {

    @Override
    public void serve(Inbox inbox) throws IOException, InterruptedException {
        while (true) {
            Request request = inbox.take();
            staff.startThread(() -> request.serve(staff.thisThread()));
        }
    }
}
