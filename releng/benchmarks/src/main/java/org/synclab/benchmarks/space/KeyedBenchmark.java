package org.synclab.benchmarks.space;

import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.synclab.space.Formal;
import org.synclab.space.LocalSpace;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/** Takes the tuple with a random key, which is its second field, and puts it back. The template is made each time. */
@State(Scope.Thread)
public class KeyedBenchmark {
    /** How many tuples there are. */
    @Param({"100000", "1000000"})
    public int size;

    private final LocalSpace space = new LocalSpace();
    private final Map<Long, Tuple> map = new ConcurrentHashMap<>();
    private final SplittableRandom random = new SplittableRandom(1);

    /** Fills the side that is about to be measured. */
    @Setup
    public void fill(BenchmarkParams benchmark) throws InterruptedException {
        for (long key = 0; key < size; key++) {
            Tuple tuple = Tuple.of("item", key, "payload");
            if (benchmark.getBenchmark().endsWith("limit")) {
                map.put(key, tuple);
            } else {
                space.out(tuple);
            }
        }
    }

    /** An in and an out. */
    @Benchmark
    public void space() throws InterruptedException {
        space.out(space.in(Template.of("item", random.nextLong(size), Formal.ANY)));
    }

    /** A remove and a put. */
    @Benchmark
    public void limit() {
        Long key = random.nextLong(size);
        map.put(key, Objects.requireNonNull(map.remove(key)));
    }
}
