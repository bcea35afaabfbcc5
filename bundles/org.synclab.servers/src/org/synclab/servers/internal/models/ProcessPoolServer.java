package org.synclab.servers.internal.models;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.synclab.servers.internal.Inbox;
import org.synclab.servers.internal.Request;
import org.synclab.servers.internal.Server;
import org.synclab.servers.internal.Staff;
import org.synclab.servers.internal.WorkerProcess;

/**
 * A manager and worker processes that are made once and used again. They share no memory, so each job and each result
 * is a message on a pipe. The manager has a thread per worker that passes them on.
 */
public final class ProcessPoolServer implements Server {
    private final BlockingQueue<Request> queue = new LinkedBlockingQueue<>();

    /** Starts the pool, and waits until it is ready. */
    public ProcessPoolServer(Staff staff, int size) throws IOException, InterruptedException {
        List<WorkerProcess> pool = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            pool.add(staff.startProcess());
        }
        for (WorkerProcess worker : pool) {
            worker.awaitReady();
            staff.startThread(() -> {
                while (true) {
                    queue.take().serve(worker);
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
