package org.synclab.transport.space;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.synclab.space.Formal;
import org.synclab.space.LocalSpace;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/** Starts servers, clients and threads for one test, on loopback, and closes them in reverse order. */
final class Rig implements AutoCloseable {
    static final ServerSettings SETTINGS = ServerSettings.at(Endpoint.loopback(0), Security.NONE);
    static final Template JOB = Template.of("job", Formal.INT);

    final LocalSpace local = new LocalSpace();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    static Tuple job(long number) {
        return Tuple.of("job", number);
    }

    <T extends AutoCloseable> T own(T resource) {
        opened.push(resource);
        return resource;
    }

    SpaceServer serve(ServerSettings settings) throws IOException {
        return own(SpaceServer.start(settings, Map.of("main", local, "other", new LocalSpace())));
    }

    SpaceServer serve(Limits limits) throws IOException {
        return serve(SETTINGS.with(limits));
    }

    TupleSpace connect(Endpoint endpoint) throws IOException {
        return own(SpaceClient.connect(endpoint, Security.NONE, Duration.ofSeconds(100)))
                .space("main");
    }

    <T> Future<T> start(Callable<T> task) {
        return threads.submit(task);
    }

    void awaitWaiters(int count) throws InterruptedException {
        await(() -> local.snapshot(0).waiterCount() == count);
    }

    /** Waits until a condition holds; the test's time-out ends a wait in vain. */
    static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(2);
        }
    }

    @Override
    public void close() throws Exception {
        threads.shutdownNow();
        for (AutoCloseable resource : opened) {
            resource.close();
        }
    }
}
