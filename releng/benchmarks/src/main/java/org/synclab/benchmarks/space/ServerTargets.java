package org.synclab.benchmarks.space;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.synclab.space.Formal;
import org.synclab.space.LocalSpace;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.space.Limits;
import org.synclab.transport.space.ServerSettings;
import org.synclab.transport.space.SpaceClient;
import org.synclab.transport.space.SpaceServer;

/**
 * Measures the space server on loopback, in under a minute, and prints each figure beside its target. Rounds of a
 * case and of its limit take turns, so that both meet the same machine.
 */
public final class ServerTargets {
    private static final int WARM_UP_TRIPS = 300_000;
    private static final int MOST_WARM_UP_ROUNDS = 50;
    private static final int ROUNDS = 11;
    private static final Duration ROUND = Duration.ofMillis(400);
    private static final int WRITERS = 64;
    private static final int IDLE_CLIENTS = 1000;
    private static final Template ITEM = Template.of("item", 4711, Formal.ANY);

    private final Endpoint server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<SpaceClient> clients = new ArrayList<>();

    private ServerTargets(Endpoint server) {
        this.server = server;
    }

    /** Runs all cases, or those named: {@code readp}, {@code durable} and {@code idle}. */
    public static void main(String[] arguments) throws Exception {
        Predicate<String> wanted =
                name -> arguments.length == 0 || List.of(arguments).contains(name);
        LocalSpace space = new LocalSpace();
        space.out(Tuple.of("item", 4711, "payload"));
        ServerSettings settings = ServerSettings.at(Endpoint.loopback(0), Security.NONE);
        try (SpaceServer server = SpaceServer.start(settings, Map.of("main", space))) {
            ServerTargets targets = new ServerTargets(server.endpoint());
            try {
                targets.warmUp();
                if (wanted.test("readp")) {
                    targets.roundTrips(1);
                    targets.roundTrips(16);
                }
                if (wanted.test("durable")) {
                    targets.durablePuts(settings);
                }
                if (wanted.test("idle")) {
                    targets.idle(space);
                }
            } finally {
                targets.clients.forEach(SpaceClient::close);
                targets.threads.shutdownNow();
            }
        }
    }

    private TupleSpace connect() throws IOException {
        clients.add(SpaceClient.connect(server, Security.NONE));
        return clients.getLast().space("main");
    }

    /** Counts trips and not time, since that is what the JIT compiler goes by. */
    private void warmUp() throws Exception {
        List<Callable<?>> reads = List.of(reading(), reading());
        double trips = 0;
        for (int round = 0; round < MOST_WARM_UP_ROUNDS && trips < WARM_UP_TRIPS; round++) {
            trips += perSecond(reads) * ROUND.toMillis() / 1000;
        }
    }

    private Callable<?> reading() throws IOException {
        TupleSpace space = connect();
        return () -> space.readp(ITEM).orElseThrow();
    }

    private void roundTrips(int count) throws Exception {
        try (EchoServer echo = new EchoServer()) {
            List<Callable<?>> reads = new ArrayList<>();
            List<Callable<?>> echoes = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                reads.add(reading());
                echoes.add(echo.connect());
            }
            compare("readp with " + count + (count == 1 ? " client" : " clients"), reads, "echo", echoes, 70);
        }
    }

    /** The folder lies under {@code java.io.tmpdir}, which must be on a real disk. */
    private void durablePuts(ServerSettings settings) throws Exception {
        Path folder = Files.createTempDirectory("synclab-bench");
        ServerSettings roomy = settings.with(Limits.DEFAULT.withStoredBytes(Long.MAX_VALUE / 2));
        try (SpaceServer durable = SpaceServer.startDurable(roomy, List.of("main"), folder);
                SpaceServer inMemory = SpaceServer.start(roomy, Map.of("main", new LocalSpace()))) {
            int others = clients.size();
            compare("durable puts with " + WRITERS + " clients", putting(durable), "memory", putting(inMemory), 80);
            clients.subList(others, clients.size()).forEach(SpaceClient::close);
        } finally {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
    }

    private List<Callable<?>> putting(SpaceServer target) throws IOException {
        List<Callable<?>> puts = new ArrayList<>();
        while (puts.size() < WRITERS) {
            clients.add(SpaceClient.connect(target.endpoint(), Security.NONE));
            TupleSpace space = clients.getLast().space("main");
            Tuple item = Tuple.of("item", puts.size(), "payload");
            puts.add(() -> {
                space.out(item);
                return item;
            });
        }
        return puts;
    }

    private void compare(String name, List<Callable<?>> calls, String limitName, List<Callable<?>> limits, int target)
            throws InterruptedException, ExecutionException {
        List<Double> rates = new ArrayList<>();
        List<Double> limitRates = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            rates.add(perSecond(calls));
            limitRates.add(perSecond(limits));
        }
        double rate = Report.median(rates);
        double limit = Report.median(limitRates);
        double percent = 100 * rate / limit;
        Report.line(
                name,
                percent >= target,
                "%8.0f a second, %s %7.0f: %3.0f%%, target %d%%",
                rate,
                limitName,
                limit,
                percent,
                target);
    }

    private double perSecond(List<Callable<?>> trips) throws InterruptedException, ExecutionException {
        long start = System.nanoTime();
        List<Future<Long>> counts = new ArrayList<>();
        for (Callable<?> trip : trips) {
            counts.add(threads.submit(() -> {
                long count = 0;
                for (; System.nanoTime() - start < ROUND.toNanos(); count++) {
                    trip.call();
                }
                return count;
            }));
        }
        long total = 0;
        for (Future<Long> count : counts) {
            total += count.get();
        }
        return total * 1e9 / (System.nanoTime() - start);
    }

    /** Counts the time of all Java threads, the clients' included; the JIT compiler's are not among them. */
    private void idle(LocalSpace space) throws IOException, InterruptedException {
        for (int i = 0; i < IDLE_CLIENTS; i++) {
            TupleSpace client = connect();
            threads.submit(() -> client.in(Template.of("never")));
        }
        while (space.snapshot(0).waiterCount() < IDLE_CLIENTS) {
            Thread.sleep(100);
        }
        Thread.sleep(1500);
        long before = cpuNanos();
        Thread.sleep(3000);
        double percent = (cpuNanos() - before) / 3e7;
        Report.line("1,000 blocked clients, idle", percent < 0.1, "%8.3f%% of a core, target below 0.1%%", percent);
    }

    private static long cpuNanos() {
        ThreadMXBean bean = ManagementFactory.getThreadMXBean();
        long self = Thread.currentThread().threadId();
        return LongStream.of(bean.getAllThreadIds())
                .filter(id -> id != self)
                .map(bean::getThreadCpuTime)
                .sum();
    }
}
