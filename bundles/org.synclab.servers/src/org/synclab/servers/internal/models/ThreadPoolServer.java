package org.synclab.servers.internal.models;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.synclab.servers.internal.Inbox;
import org.synclab.servers.internal.Request;
import org.synclab.servers.internal.Server;
import org.synclab.servers.internal.Staff;

/** Threads made once and used again. They share a queue in memory, where requests wait while all are busy. */
public final class ThreadPoolServer implements Server {
    private final BlockingQueue<Request> queue = new LinkedBlockingQueue<>();

    /** Starts the pool. */
    public ThreadPoolServer(Staff staff, int size) throws InterruptedException {
        for (int i = 0; i < size; i++) {
            staff.startThread(() -> {
                while (true) {
                    queue.take().serve(staff.thisThread());
                }
            });
        }
    }

    @Override
    public void serve(Inbox inbox) throws IOException, InterruptedException {
        while (true) {
            queue.put(inbox.take());
        }
    }
}
