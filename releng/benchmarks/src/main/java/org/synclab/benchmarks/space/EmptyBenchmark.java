package org.synclab.benchmarks.space;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.annotation.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.synclab.space.Formal;
import org.synclab.space.LocalSpace;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/** Puts a tuple into an empty space and takes it out again. */
@State(Scope.Thread)
public class EmptyBenchmark {
    private final LocalSpace space = new LocalSpace();
    private final Map<Long, Tuple> map = new ConcurrentHashMap<>();
    private final Long key = 4711L;
    private final Tuple tuple = Tuple.of("item", 4711, "payload");
    private final Template template = Template.of("item", 4711, Formal.ANY);

    /** An out and an in. */
    @Benchmark
    public Tuple space() throws InterruptedException {
        space.out(tuple);
        return space.in(template);
    }

    /** A put and a remove. */
    @Benchmark
    public @Nullable Tuple limit() {
        map.put(key, tuple);
        return map.remove(key);
    }
}
