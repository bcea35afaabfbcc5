package org.synclab.servers.internal.models;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import org.synclab.servers.internal.Connection;
import org.synclab.servers.internal.Inbox;
import org.synclab.servers.internal.Request;
import org.synclab.servers.internal.Server;
import org.synclab.servers.internal.Staff;
import org.synclab.servers.internal.WorkerProcess;

/**
 * A new process for each connection, whose first request waits for it to start. Java cannot fork, so the child does not
 * inherit the socket: a thread passes each job to it through a pipe.
 */
public final class ProcessPerConnectionServer implements Server {
    private final Staff staff;
    private final Map<Connection, BlockingQueue<Request>> queues = new ConcurrentHashMap<>();

    /** Starts nothing until a client comes. */
    public ProcessPerConnectionServer(Staff staff) {
        this.staff = staff;
    }

    @Override
    public void serve(Inbox inbox) throws IOException, InterruptedException {
        while (true) {
            Request request = inbox.take();
            BlockingQueue<Request> queue = queues.get(request.connection());
            if (queue == null) {
                queue = startChild(request.connection());
            }
            queue.put(request);
        }
    }

    private BlockingQueue<Request> startChild(Connection connection) throws InterruptedException {
        BlockingQueue<Request> queue = new LinkedBlockingQueue<>();
        queues.put(connection, queue);
        staff.startThread(() -> {
            connection.onClose(Thread.currentThread()::interrupt);
            WorkerProcess child = staff.startProcess();
            try {
                while (true) {
                    queue.take().serve(child);
                }
            } finally {
                child.stop();
                queues.remove(connection);
            }
        });
        return queue;
    }
}
