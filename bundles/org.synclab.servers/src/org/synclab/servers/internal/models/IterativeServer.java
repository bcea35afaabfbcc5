package org.synclab.servers.internal.models;

import java.io.IOException;
import org.synclab.servers.internal.Inbox;
import org.synclab.servers.internal.Request;
import org.synclab.servers.internal.Server;
import org.synclab.servers.internal.Staff;

/** One request at a time. Nothing needs synchronising, and every client waits for all those ahead of it. */
public record IterativeServer(Staff staff) implements Server {

    @Override
    public void serve(Inbox inbox) throws IOException, InterruptedException {
        while (true) {
            Request request = inbox.take();
            request.serve(staff.thisThread());
        }
    }
}
