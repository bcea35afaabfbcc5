package org.synclab.servers.internal;

import java.io.IOException;
import org.synclab.servers.Measurement.Usage;
import org.synclab.servers.ServerAddress;
import org.synclab.servers.ServerModel;
import org.synclab.servers.Work;
import org.synclab.servers.internal.models.IterativeServer;
import org.synclab.servers.internal.models.MultiplexServer;
import org.synclab.servers.internal.models.ProcessPerConnectionServer;
import org.synclab.servers.internal.models.ProcessPoolServer;
import org.synclab.servers.internal.models.ThreadPerRequestServer;
import org.synclab.servers.internal.models.ThreadPoolServer;

/** A built-in server, listening on a loopback port that the system chose. */
public final class RunningServer implements AutoCloseable {
    private final Occupancy occupancy = new Occupancy();
    private final Inbox inbox = new Inbox(occupancy);
    private final Staff staff;

    private RunningServer(Work work) throws IOException {
        staff = new Staff(work, inbox::close); // a failed server hangs up, so that no client waits for it
    }

    /** Returns once the server and its pool, if any, are ready. */
    public static RunningServer start(ServerModel model, Work work, int pool) throws IOException, InterruptedException {
        RunningServer running = new RunningServer(work);
        try {
            running.launch(model, pool);
            return running;
        } catch (IOException | InterruptedException e) {
            running.close();
            throw e;
        }
    }

    private void launch(ServerModel model, int pool) throws IOException, InterruptedException {
        Server server = switch (model) {
            case ITERATIVE -> new IterativeServer(staff);
            case MULTIPLEX -> new MultiplexServer(staff);
            case THREAD -> new ThreadPerRequestServer(staff);
            case THREAD_POOL -> new ThreadPoolServer(staff, pool);
            case PROCESS -> new ProcessPerConnectionServer(staff);
            case PROCESS_POOL -> new ProcessPoolServer(staff, pool);
        };
        staff.startThread(() -> server.serve(inbox));
    }

    /** Where it listens. */
    public ServerAddress address() {
        return inbox.address();
    }

    /** What it has done so far. */
    public Usage usage() {
        return occupancy.usage();
    }

    /** Throws the failure, if a thread or process of the server has failed. */
    public void requireHealthy() throws IOException {
        staff.requireHealthy();
    }

    @Override
    public void close() {
        staff.dismiss();
        inbox.close();
    }
}
