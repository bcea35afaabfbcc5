package org.synclab.transport.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.transport.space.Rig.JOB;
import static org.synclab.transport.space.Rig.job;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.space.Formal;
import org.synclab.space.Snapshot;
import org.synclab.space.SpaceException;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Reply;

@Timeout(300)
class DurabilityTest {
    private final Rig rig = new Rig();

    @TempDir
    Path data;

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    private SpaceServer serve(String... names) throws IOException {
        return rig.own(SpaceServer.startDurable(Rig.SETTINGS, List.of(names), data));
    }

    @Test
    void aRestartKeepsOrderAndForgetsWhatWasTakenOrHasExpired() throws Exception {
        try (SpaceServer server = serve("main")) {
            TupleSpace space = rig.connect(server.endpoint());
            for (int i = 1; i <= 3; i++) {
                space.out(job(i));
            }
            space.out(job(4), Duration.ofHours(1));
            space.out(job(5), Duration.ofMillis(1));
            space.in(Template.of("job", 2));
            space.lease(JOB, Duration.ofHours(1));
            Rig.await(() -> space.readp(Template.of("job", 5)).isEmpty());
        }
        SpaceServer again = serve("new");
        assertThat(again.spaces()).containsExactly("new", "main");
        TupleSpace space = rig.connect(again.endpoint());
        space.out(job(6));
        assertThat(space.readAll(JOB)).containsExactly(job(1), job(3), job(4), job(6));
    }

    /** Each fixture was written by the first version with that format, and must never be replaced. */
    @ParameterizedTest
    @ValueSource(strings = {"data-1", "data-2"})
    void opensTheDataFolderOfEveryFormat(String fixture) throws Exception {
        for (String file : List.of("spaces.mv", "spaces.lock")) {
            Files.copy(Path.of("fixtures", fixture, file), data.resolve(file));
        }
        Endpoint server = serve().endpoint();
        SpaceClient client = rig.own(SpaceClient.connect(server, Security.NONE));
        assertThat(client.space("main").snapshot(10).tuples())
                .containsExactly(job(1), Tuple.of("kinds", 2.5, true, "żółć", Tuple.of(1, "a"), List.of(1, 2)));
        assertThat(client.space("lab/2").readp(JOB).orElseThrow().labels())
                .containsExactly("pspace:string", "pspace:int");

        RawClient old = rig.own(new RawClient(server));
        assertThat(((Reply.Welcome) old.call(0, new Call.Hello(new UUID(1, 2), true))).known())
                .isTrue();
        assertThat(old.call(1, RawClient.put(1, job(1)))).isEqualTo(new Reply.Done(true));
        assertThat(client.space("main").readAll(JOB)).containsExactly(job(1));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the small disk is made with ulimit")
    void aFullDiskIsAnErrorAndLosesNothingEarlier() throws Exception {
        List<Tuple> acknowledged = new ArrayList<>();
        Template all = Template.of(Formal.INT, Formal.STRING);
        try (ServerProcess cramped = new ServerProcess(data, "sh", "-c", "ulimit -f 2048; exec \"$@\"", "sh")) {
            TupleSpace space = rig.connect(cramped.endpoint);
            int refusals = 0;
            for (int i = 0; refusals < 5; i++) {
                Tuple tuple = Tuple.of(i, "x".repeat(30_000));
                try {
                    space.out(tuple);
                    acknowledged.add(tuple);
                } catch (SpaceException e) {
                    assertThat(e).hasMessageContaining("cannot write to its disk");
                    refusals++;
                }
            }
            assertThat(acknowledged).isNotEmpty();
            assertThat(space.readAll(all).equals(acknowledged)).isTrue();
            space.close();
        }
        assertThat(rig.connect(serve("main").endpoint()).readAll(all).equals(acknowledged))
                .isTrue();
    }

    @Test
    void movesEveryTupleOnceThroughCutsAndKills() throws Exception {
        int tuples = 100_000;
        int threads = 400;
        ServerProcess server = rig.own(new ServerProcess(data));
        CuttingProxy proxy = rig.own(new CuttingProxy(server.endpoint, 200_000));
        List<TupleSpace> clients = new ArrayList<>();
        while (clients.size() < 4) {
            connectThrough(proxy).ifPresent(clients::add);
        }
        AtomicIntegerArray taken = new AtomicIntegerArray(tuples);
        AtomicInteger moved = new AtomicInteger();
        ExecutorService pool = Executors.newVirtualThreadPerTaskExecutor();
        rig.own(pool::shutdownNow);
        List<Future<?>> work = new ArrayList<>();
        for (int t = 0; t < threads; t++) {
            int first = t;
            work.add(pool.submit(() -> {
                for (int i = first; i < tuples; i += threads) {
                    clients.get(first % 2).out(job(i));
                }
                return null;
            }));
            work.add(pool.submit(() -> {
                for (int i = first; i < tuples; i += threads) {
                    taken.incrementAndGet(
                            (int) clients.get(2 + first % 2).in(JOB).getLong(1));
                    moved.incrementAndGet();
                }
                return null;
            }));
        }
        for (int mark : List.of(tuples / 10, tuples / 2)) {
            Rig.await(() -> moved.get() >= mark || work.stream().anyMatch(task -> task.state() == Future.State.FAILED));
            server.close();
            server = rig.own(new ServerProcess(data));
            proxy.target = server.endpoint;
        }
        for (Future<?> task : work) {
            task.get();
        }
        assertThat(IntStream.range(0, tuples).filter(i -> taken.get(i) != 1)).isEmpty();
        assertThat(clients.getFirst().snapshot(10)).isEqualTo(new Snapshot(List.of(), 0, List.of(), 0, 0));
        assertThat(proxy.cuts.get()).isGreaterThan(50);
    }

    /** The proxy may cut the very first connection, which a client tries only once. */
    private Optional<TupleSpace> connectThrough(CuttingProxy proxy) {
        try {
            return Optional.of(rig.connect(proxy.endpoint()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
