package org.synclab.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class LocalSpaceTest {
    private static final Template JOB = Template.of("job", Formal.INT);

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private LocalSpace space = new LocalSpace();

    @AfterEach
    void close() {
        space.close();
        threads.close();
    }

    private static Tuple job(long number) {
        return Tuple.of("job", number);
    }

    private <T> Future<T> waiting(Callable<T> call) throws InterruptedException {
        int before = space.snapshot(0).waiterCount();
        Future<T> result = threads.submit(call);
        until(() -> space.snapshot(0).waiterCount() > before);
        return result;
    }

    private Future<Boolean> blockedOut(Tuple tuple) throws InterruptedException {
        FutureTask<Boolean> result = new FutureTask<>(() -> space.offer(tuple, Duration.ofHours(1)));
        Thread thread = Thread.ofPlatform().start(result);
        until(() -> thread.getState() == Thread.State.TIMED_WAITING);
        return result;
    }

    private static void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(1);
        }
    }

    @Test
    void fifoServesReadersUpToTheFirstTakerAndNobodyElse() throws Exception {
        Future<Tuple> reader = waiting(() -> space.read(Template.of("job", Formal.ANY)));
        Future<Tuple> taker = waiting(() -> space.in(Template.of(Formal.STRING, 1)));
        waiting(() -> space.as("late").read(JOB));
        space.out(job(1));
        assertThat(List.of(reader.get(), taker.get())).containsOnly(job(1));
        Request late = new Request("late", Operation.READ, JOB, false);
        assertThat(space.snapshot(9)).isEqualTo(new Snapshot(List.of(), 0, List.of(late), 1, 0));
    }

    @Test
    void underAnyEachWaiterMayBeTheOne() throws Exception {
        Set<Integer> served = new HashSet<>();
        for (int seed = 0; seed < 50; seed++) {
            LocalSpace any =
                    new LocalSpace(SpaceOptions.DEFAULT.withWake(Wake.ANY).withSeed(seed));
            for (int i = 0; i < 3; i++) {
                int waiter = i;
                any.submit(Operation.IN, JOB, Duration.ofDays(1)).thenAccept(leases -> {
                    served.add(waiter);
                    leases.forEach(Lease::confirm);
                });
            }
            any.out(job(1));
        }
        assertThat(served).containsOnly(0, 1, 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 100})
    void theRandomChoiceIsUniform(int others) throws Exception {
        space = new LocalSpace(SpaceOptions.DEFAULT.withChoice(Choice.RANDOM));
        for (int i = 0; i < 5; i++) {
            space.out(job(i));
            for (int j = 0; j < others * i; j++) {
                space.out(Tuple.of("other", j));
            }
        }
        space.in(Template.of("job", 2));
        Map<Tuple, Long> draws = Stream.generate(() -> space.readp(JOB).orElseThrow())
                .limit(20_000)
                .collect(Collectors.groupingBy(tuple -> tuple, Collectors.counting()));
        assertThat(draws.values())
                .hasSize(4)
                .allSatisfy(count -> assertThat(count).isBetween(4700L, 5300L));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 70})
    void findsKeysInAnyPositionAmongMany(int position) throws Exception {
        int count = position < 3 ? 50_000 : 500;
        Object[] fields = Collections.nCopies(Math.max(3, position + 1), "same").toArray();
        for (int key = 0; key < count; key++) {
            fields[position] = key;
            space.out(Tuple.of(fields));
        }
        Arrays.fill(fields, Formal.ANY);
        for (int i = 0; i < count; i++) {
            long key = i * 7919L % count;
            fields[position] = key;
            assertThat(space.inp(Template.of(fields)).orElseThrow().getLong(position))
                    .isEqualTo(key);
        }
        assertThat(space.snapshot(1).tuples()).isEmpty();
    }

    @Test
    void aTimeOutOrInterruptLeavesNoWaiter() throws Exception {
        assertThat(space.in(JOB, Duration.ofMillis(1))).isEmpty();
        assertThat(space.read(JOB, Duration.ofSeconds(-1))).isEmpty();
        assertThat(space.lease(JOB, Duration.ofHours(1), Duration.ZERO)).isEmpty();
        waiting(() -> space.in(JOB)).cancel(true);
        until(() -> space.snapshot(0).waiterCount() == 0);
        space.out(job(1));
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> space.in(JOB)).isInstanceOf(InterruptedException.class);
        assertThat(space.in(JOB, Duration.ofSeconds(Long.MAX_VALUE))).contains(job(1));
    }

    @Test
    void closingReleasesEveryoneAndKeepsTheTuplesInView() throws Exception {
        space = new LocalSpace(SpaceOptions.DEFAULT.withCapacity(1));
        space.out(Tuple.of("kept"));
        List<Future<?>> calls = List.of(
                waiting(() -> space.in(JOB)),
                waiting(() -> space.lease(JOB, Duration.ofHours(1))),
                blockedOut(Tuple.of("more")),
                space.submit(Operation.READ, JOB, Duration.ZERO));
        space.close();
        for (Future<?> call : calls) {
            assertThatThrownBy(call::get).hasCauseInstanceOf(SpaceClosedException.class);
        }
        assertThatThrownBy(() -> space.readp(JOB)).isInstanceOf(SpaceClosedException.class);
        assertThat(space.snapshot(9)).isEqualTo(new Snapshot(List.of(Tuple.of("kept")), 1, List.of(), 0, 0));
    }

    @Test
    void aFullSpaceBlocksAnOutUntilThereIsRoomOrATaker() throws Exception {
        space = new LocalSpace(SpaceOptions.DEFAULT.withCapacity(1));
        space.out(job(1));
        assertThat(space.offer(job(2), Duration.ofMillis(1))).isFalse();
        Future<Boolean> needsRoom = blockedOut(job(2));
        Future<Boolean> needsTaker = blockedOut(Tuple.of("direct"));
        assertThat(space.in(Template.of("direct"))).isEqualTo(Tuple.of("direct"));
        assertThat(needsTaker.get()).isTrue();

        Lease lease = space.lease(JOB, Duration.ofHours(1));
        assertThat(space.offer(job(3), Duration.ZERO)).isFalse();
        lease.confirm();
        assertThat(needsRoom.get()).isTrue();
        assertThat(space.readAll(JOB)).containsExactly(job(2));
    }

    @Test
    void aTupleExpiresUnlessItIsTaken() throws Exception {
        BlockingQueue<SpaceEvent> events = new LinkedBlockingQueue<>();
        space.out(job(1), Duration.ofHours(1));
        space.addListener(events::add);
        space.out(job(2), Duration.ofMillis(1));
        assertThat(events.take()).isInstanceOf(SpaceEvent.Put.class);
        assertThat(events.take()).isEqualTo(new SpaceEvent.Expired(2, job(2)));
        assertThat(space.inAll(JOB)).containsExactly(job(1));
    }

    @Test
    void aLifetimeGoesOnDuringALease() throws Exception {
        Future<Lease> lease = waiting(() -> space.lease(JOB, Duration.ofHours(1)));
        space.out(job(1), Duration.ofNanos(1));
        Thread.sleep(1);
        lease.get().release();
        assertThat(space.snapshot(9)).isEqualTo(new Snapshot(List.of(), 0, List.of(), 0, 0));
    }

    @Test
    void anUnconfirmedLeaseGoesToTheNextWaiter() throws Exception {
        space.out(job(1));
        Lease lease = space.lease(JOB, Duration.ofHours(1));
        Future<Tuple> next = waiting(() -> space.in(JOB));
        assertThat(lease.renew(Duration.ofMillis(1))).isTrue();
        assertThat(next.get()).isEqualTo(job(1));
        assertThat(lease.confirm()).isFalse();
        assertThat(lease.renew(Duration.ofHours(1))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 2000})
    void tuplesThatReturnTogetherGetTheirOldPlaces(int count) throws Exception {
        List<Tuple> tuples = IntStream.range(0, 2 * count)
                .mapToObj(i -> Tuple.of("job", i % 2, i))
                .toList();
        for (Tuple tuple : tuples) {
            space.out(tuple);
        }
        Template even = Template.of("job", 0, Formal.INT);
        List<Lease> leases = new ArrayList<>(
                space.submit(Operation.IN_ALL, even, Duration.ofHours(1)).get());
        assertThat(space.readp(even)).isEmpty();
        Collections.shuffle(leases, new Random(1));
        leases.forEach(Lease::release);

        assertThat(space.snapshot(2 * count).tuples()).isEqualTo(tuples);
        assertThat(space.inAll(even))
                .isEqualTo(tuples.stream().filter(even::matches).toList());
    }

    @Test
    void evalComputesFieldsSideBySide() throws Exception {
        Callable<Object> first = () -> space.in(JOB).get(1);
        Callable<Object> second = () -> {
            space.out(job(6));
            return 7;
        };
        assertThat(space.eval("pair", first, second).get()).isEqualTo(Tuple.of("pair", 6, 7));
        assertThat(space.snapshot(9).tuples()).containsExactly(Tuple.of("pair", 6, 7));
    }

    @Test
    void aFailingFieldEndsTheOthersAndAddsNothing() {
        Callable<Object> blocked = () -> space.in(JOB);
        Callable<Object> failing = () -> {
            throw new IOException("no value");
        };
        assertThatThrownBy(space.eval(blocked, failing)::get).cause().hasMessage("no value");
        assertThat(space.snapshot(9)).isEqualTo(new Snapshot(List.of(), 0, List.of(), 0, 0));
    }

    @Test
    void aListenerMayLookButNotOperateAndItsFailureHarmsNothing() throws Exception {
        List<Object> seen = new CopyOnWriteArrayList<>();
        Consumer<SpaceEvent> listener = event -> {
            seen.add(space.count(JOB));
            space.inp(JOB);
        };
        space.addListener(listener);
        Thread.ofVirtual()
                .uncaughtExceptionHandler((thread, failure) -> seen.add(failure.getClass()))
                .start(new FutureTask<>(() -> space.offer(job(1), Duration.ZERO)))
                .join();
        space.removeListener(listener);
        assertThat(space.inp(JOB)).contains(job(1));
        assertThat(seen).containsExactly(1, IllegalStateException.class);
    }
}
