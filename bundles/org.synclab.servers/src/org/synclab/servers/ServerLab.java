package org.synclab.servers;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.synclab.servers.Measurement.Replies;
import org.synclab.servers.internal.RunningServer;
import org.synclab.servers.internal.SleepClient;

/** Runs experiments on real sockets. Built-in servers listen on the loopback interface only. */
public final class ServerLab {
    private static final int WARM_UP_LOOPS = 200;

    private ServerLab() {}

    /**
     * Measures each server under each number of clients, and reports each result as soon as it is known. Every
     * measurement gets a fresh server. No thread or process is left behind, however the call ends.
     *
     * @throws IOException with a message for the user, if a server cannot be started or reached
     * @throws InterruptedException if the calling thread is interrupted, which is how to cancel
     */
    public static void run(Experiment experiment, Consumer<Measurement> results)
            throws IOException, InterruptedException {
        warmUp();
        SleepClient client = new SleepClient(experiment.loops(), experiment.delayMs());
        for (ServerModel model : experiment.models()) {
            for (int clients : experiment.clients()) {
                try (RunningServer server = RunningServer.start(model, experiment.work(), experiment.pool())) {
                    Replies replies = client.measure(server.address(), clients);
                    server.requireHealthy();
                    results.accept(new Measurement(model.id(), clients, replies, Optional.of(server.usage())));
                }
            }
        }
        if (experiment.against().isPresent()) {
            ServerAddress address = experiment.against().get();
            for (int clients : experiment.clients()) {
                Replies replies = client.measure(address, clients);
                results.accept(new Measurement(address.toString(), clients, replies, Optional.empty()));
            }
        }
    }

    /** Otherwise the first model would pay for loading and compiling the socket code. */
    private static void warmUp() throws IOException, InterruptedException {
        try (RunningServer server = RunningServer.start(ServerModel.THREAD_POOL, Work.SLEEP, 2)) {
            new SleepClient(WARM_UP_LOOPS, 0).measure(server.address(), 2);
        }
    }
}
