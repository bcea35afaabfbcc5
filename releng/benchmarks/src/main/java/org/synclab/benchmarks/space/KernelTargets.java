package org.synclab.benchmarks.space;

import java.lang.ref.Reference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.synclab.space.Formal;
import org.synclab.space.LocalSpace;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/** Runs the kernel's JMH benchmarks and measures its memory, in under a minute, and prints each beside its target. */
public final class KernelTargets {
    private static final int TUPLES = 300_000;
    private static final List<Case> CASES = List.of(
            new Case("keyed in + out among 100,000", KeyedBenchmark.class, Map.of("size", "100000"), 4),
            new Case("keyed in + out among 1,000,000", KeyedBenchmark.class, Map.of("size", "1000000"), 4),
            new Case("out + in on an empty space", EmptyBenchmark.class, Map.of(), 2),
            new Case("ping-pong between two threads", WakeBenchmark.class, Map.of("waiters", "1"), 1.5),
            new Case("wake one of 1,000 waiters", WakeBenchmark.class, Map.of("waiters", "1000"), 2));

    private record Case(String name, Class<?> benchmark, Map<String, String> parameters, double target) {}

    private KernelTargets() {}

    /** Runs all cases, or those whose name contains one of the arguments. */
    public static void main(String[] arguments) throws RunnerException, InterruptedException {
        Predicate<String> wanted =
                name -> arguments.length == 0 || Stream.of(arguments).anyMatch(name::contains);
        for (Case each : CASES) {
            if (wanted.test(each.name())) {
                double space = nanos(each, "space");
                double limit = nanos(each, "limit");
                Report.line(
                        each.name(),
                        space / limit <= each.target(),
                        "%8.0f ns, limit %6.0f ns: %5.2fx, target %.1fx",
                        space,
                        limit,
                        space / limit,
                        each.target());
            }
        }
        if (wanted.test("memory")) {
            memory();
        }
    }

    private static double nanos(Case each, String side) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(each.benchmark().getName() + "." + side)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(3)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(300))
                .forks(1)
                .jvmArgs("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        each.parameters().forEach(options::param);
        RunResult result = new Runner(options.build()).runSingle();
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    /** Every field is an object of its own and a key, so that the shelf needs an index for each. */
    private static void memory() throws InterruptedException {
        LocalSpace space = new LocalSpace();
        long empty = heap();
        for (int i = 0; i < TUPLES; i++) {
            space.out(Tuple.of("name" + i, i, i + 0.5));
        }
        List<Object> last =
                Tuple.of("name" + (TUPLES - 1), TUPLES - 1, TUPLES - 0.5).fields();
        for (int keyed = 7; keyed > 0; keyed--) {
            int mask = keyed;
            space.read(Template.of(IntStream.range(0, 3)
                    .mapToObj(i -> (mask >> i & 1) == 1 ? last.get(i) : Formal.ANY)
                    .toArray()));
        }
        long each = (heap() - empty) / TUPLES;
        Report.line(
                "a three-field tuple, indexed", each <= 300, "%8d bytes after all 7 kinds of key, target 300", each);

        space.inAll(Template.of(Formal.ANY, Formal.ANY, Formal.ANY));
        double kept = 100.0 * Math.max(0, heap() - empty) / (each * TUPLES);
        Report.line("an emptied space", kept <= 1, "%8.2f%% of its memory kept, target 1%%", kept);
        Reference.reachabilityFence(space);
    }

    private static long heap() {
        System.gc();
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
