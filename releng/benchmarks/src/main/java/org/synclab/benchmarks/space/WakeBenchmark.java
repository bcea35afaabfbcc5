package org.synclab.benchmarks.space;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedTransferQueue;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.synclab.space.LocalSpace;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/** Wakes one of several waiting platform threads and waits for its answer. With one thread this is ping-pong. */
@State(Scope.Thread)
public class WakeBenchmark {
    private static final Tuple PONG = Tuple.of("pong");
    private static final Template ANY_PONG = Template.of("pong");

    /** How many threads wait. */
    @Param({"1", "1000"})
    public int waiters;

    private final LocalSpace space = new LocalSpace();
    private final List<BlockingQueue<Tuple>> queues = new ArrayList<>();
    private final BlockingQueue<Tuple> answers = new LinkedTransferQueue<>();
    private final List<Tuple> pings = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private int next;

    /** Starts the threads of the side that is about to be measured. */
    @Setup
    public void start(BenchmarkParams benchmark) {
        for (int i = 0; i < waiters; i++) {
            BlockingQueue<Tuple> queue = new LinkedTransferQueue<>();
            Template ping = Template.of("ping", i);
            queues.add(queue);
            pings.add(Tuple.of("ping", i));
            threads.submit(benchmark.getBenchmark().endsWith("limit") ? answering(queue) : answering(ping));
        }
    }

    private Callable<Tuple> answering(Template ping) {
        return () -> {
            while (true) {
                space.in(ping);
                space.out(PONG);
            }
        };
    }

    private Callable<Tuple> answering(BlockingQueue<Tuple> queue) {
        return () -> {
            while (true) {
                queue.take();
                answers.put(PONG);
            }
        };
    }

    /** Ends the threads. */
    @TearDown
    public void stop() {
        threads.shutdownNow();
        threads.close();
    }

    /** Through one space. */
    @Benchmark
    public Tuple space() throws InterruptedException {
        next = (next + 1) % waiters;
        space.out(pings.get(next));
        return space.in(ANY_PONG);
    }

    /** Through a queue for each thread. */
    @Benchmark
    public Tuple limit() throws InterruptedException {
        next = (next + 1) % waiters;
        queues.get(next).put(pings.get(next));
        return answers.take();
    }
}
