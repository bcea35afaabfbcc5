package org.synclab.benchmarks;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.synclab.engine.Agenda;
import org.synclab.engine.Dice;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Model;
import org.synclab.engine.Step;
import org.synclab.engine.World;
import org.synclab.language.Params;
import org.synclab.language.ScenarioFile;
import org.synclab.linda.LindaProgram;

/** A step of a large Linda run beside a step of a small one. Only the processor's caches should tell them apart. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms3g", "-XX:+UseSerialGC"})
public class LindaStepBenchmark {
    private static final String PROGRAM = """
            param N = 10
            param WAKE = "any"
            space { wake = WAKE }
            init {
              for i := 1 to 100 * N { out("cell", i, 0) }
              for i := 1 to N { spawn worker(i) }
              out("lock")
            }
            process worker(i) {
              loop forever
                in("lock")
                key := random(1, 100 * N)
                in("cell", key=, value: int)
                out("cell", key, value + 1)
                out("lock")
              end loop
            }
            """;

    /** There are a hundred tuples for each. */
    @Param({"10", "10000"})
    public String processes = "";

    @Param({"any", "race"})
    public String wake = "";

    private final Queue<Step> due = new ArrayDeque<>();
    private final Dice dice = new Dice(1);
    private Optional<World> world = Optional.empty();

    @Setup
    public void start() {
        ScenarioFile file = ScenarioFile.parse("cells.scenario", PROGRAM);
        Model model = LindaProgram.compile(file, Params.of(file, Map.of("N", processes, "WAKE", wake)))
                .model(List.of());
        world = Optional.of(model.newWorld(new Driver(dice, new InTurn(), Journal.NONE)));
        world.orElseThrow().start();
    }

    @Benchmark
    public void step() {
        World running = world.orElseThrow();
        Step step = due.remove();
        while (!running.isEnabled(step)) {
            step = due.remove();
        }
        running.apply(step);
    }

    private final class InTurn implements Agenda {
        @Override
        public long now() {
            return 0;
        }

        @Override
        public long after(long min, long max) {
            return dice.draw(min, max);
        }

        @Override
        public boolean happens(double probability) {
            return false;
        }

        @Override
        public void offer(Step step, long time) {
            due.add(step);
        }
    }
}
