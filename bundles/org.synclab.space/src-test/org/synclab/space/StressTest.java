package org.synclab.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Many threads at once. A lost wake-up shows as a time-out. */
@Timeout(180)
class StressTest {
    private static final Template JOB = Template.of("job", Formal.INT);

    @ParameterizedTest
    @CsvSource({
        "ANY, RANDOM, 1000000",
        "FIFO, OLDEST, 3",
        "FIFO, OLDEST, " + SpaceOptions.UNBOUNDED,
        "RACE, NEWEST, 1000000",
        "RACE, OLDEST, 3"
    })
    void impatientAndInterruptedTakersLoseAndDoubleNothing(Wake wake, Choice choice, int capacity) throws Exception {
        int tuples = 12_000;
        LocalSpace space = new LocalSpace(
                SpaceOptions.DEFAULT.withChoice(choice).withWake(wake).withCapacity(capacity));
        AtomicIntegerArray taken = new AtomicIntegerArray(tuples);
        CountDownLatch all = new CountDownLatch(tuples);
        List<Thread> takers = new ArrayList<>();
        for (int t = 0; t < 8; t++) {
            int style = t / 2;
            takers.add((t % 2 == 0 ? Thread.ofVirtual() : Thread.ofPlatform()).start(() -> {
                while (true) {
                    try {
                        take(space, style).ifPresent(tuple -> {
                            taken.incrementAndGet((int) tuple.getLong(1));
                            all.countDown();
                        });
                    } catch (InterruptedException e) {
                        // The interrupt was the test.
                    } catch (SpaceClosedException e) {
                        return;
                    }
                }
            }));
        }
        run(3, producer -> {
            for (int i = producer; i < tuples; i += 3) {
                space.out(Tuple.of("job", i));
                takers.get(i % takers.size()).interrupt();
            }
        });
        all.await();
        space.close();
        for (Thread taker : takers) {
            taker.join();
        }
        assertThat(IntStream.range(0, tuples).filter(i -> taken.get(i) != 1)).isEmpty();
        assertThat(space.snapshot(9)).isEqualTo(new Snapshot(List.of(), 0, List.of(), 0, 0));
    }

    /** So few threads keep a space without its lock, until a time-out or an onlooker brings that back. */
    @Test
    void twoThreadsTakeTurnsThroughTimeOutsAndSnapshots() throws Exception {
        int turns = 20_000;
        LocalSpace space = new LocalSpace();
        CountDownLatch playing = new CountDownLatch(2);
        space.out(Tuple.of(0, 0));
        run(3, thread -> {
            while (thread == 2 && playing.getCount() > 0) {
                assertThat(space.snapshot(0).tupleCount()).isLessThan(2);
                LockSupport.parkNanos(100_000);
            }
            for (int turn = thread; thread < 2 && turn < turns; turn += 2) {
                Optional<Tuple> ball = Optional.empty();
                while (ball.isEmpty()) {
                    ball = space.in(Template.of(thread, Formal.INT), Duration.ofNanos(turn % 50 * 1000));
                }
                assertThat(ball).contains(Tuple.of(thread, turn));
                space.out(Tuple.of(1 - thread, turn + 1));
            }
            playing.countDown();
        });
        assertThat(space.snapshot(9)).isEqualTo(new Snapshot(List.of(Tuple.of(0, turns)), 1, List.of(), 0, 0));
    }

    private static Optional<Tuple> take(LocalSpace space, int style) throws InterruptedException {
        return switch (style) {
            case 0 -> Optional.of(space.in(JOB));
            case 1 -> space.in(JOB, Duration.ofNanos(200_000));
            case 2 ->
                Optional.of(space.lease(JOB, Duration.ofNanos(20_000)))
                        .filter(Lease::confirm)
                        .map(Lease::tuple);
            default -> space.inp(Template.copyOf(space.read(JOB).fields()));
        };
    }

    @ParameterizedTest
    @EnumSource
    void theEventsAreASequentialHistoryOfWhatTheThreadsSaw(Wake wake) throws Exception {
        Model model = new Model(SpaceOptions.DEFAULT.withWake(wake));
        LocalSpace space = new LocalSpace(model.options);
        List<SpaceEvent> events = new ArrayList<>();
        space.addListener(events::add);
        Template counter = Template.of("counter", Formal.INT);
        Map<String, List<Tuple>> seen = new ConcurrentHashMap<>();
        space.out(Tuple.of("counter", 0));
        run(8, thread -> {
            TupleSpace own = space.as("t" + thread);
            List<Tuple> results = new ArrayList<>();
            for (int i = 0; i < 500; i++) {
                own.readp(counter).ifPresent(results::add);
                results.add(own.read(counter));
                results.add(own.in(counter));
                Thread.yield();
                own.out(Tuple.of("counter", results.getLast().getLong(1) + 1));
            }
            seen.put("t" + thread, results);
        });
        model.follow(events);
        assertThat(model.results.equals(seen)).isTrue();
        assertThat(space.snapshot(9).tuples()).containsExactly(Tuple.of("counter", 4000));
    }

    @ParameterizedTest
    @EnumSource
    void aTokenPassesTenThousandVirtualThreads(Wake wake) throws Exception {
        int count = 10_000;
        LocalSpace space = new LocalSpace(SpaceOptions.DEFAULT.withWake(wake));
        for (int i = count - 1; i >= 0; i--) {
            int own = i;
            Thread.ofVirtual()
                    .start(new FutureTask<>(() -> space.offer(
                            Tuple.of(space.in(Template.of(Formal.INT, own)).getLong(0) + own, own + 1),
                            Duration.ZERO)));
        }
        space.out(Tuple.of(0, 0));
        assertThat(space.in(Template.of(Formal.INT, count)).getLong(0)).isEqualTo(count * (count - 1L) / 2);
    }

    private interface Work {
        void run(int thread) throws InterruptedException;
    }

    /** Runs on virtual and platform threads by turns, and waits for all. */
    private static void run(int count, Work work) throws Exception {
        List<Future<Integer>> results = new ArrayList<>();
        for (int t = 0; t < count; t++) {
            int thread = t;
            FutureTask<Integer> task = new FutureTask<>(() -> {
                work.run(thread);
                return thread;
            });
            (t % 2 == 0 ? Thread.ofPlatform() : Thread.ofVirtual()).start(task);
            results.add(task);
        }
        for (Future<Integer> result : results) {
            result.get();
        }
    }
}
