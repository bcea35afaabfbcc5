package org.synclab.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.synclab.language.ScenarioFile;

/** Shows that reading and checking ten times as much scenario text takes about ten times as long. */
public final class ScenarioReading {
    private static final int SMALL = 4_000;
    private static final int ROUNDS = 12;

    private record Shape(String name, String start, IntFunction<String> piece, String end) {
        String text(int pieces) {
            return IntStream.range(0, pieces).mapToObj(piece).collect(Collectors.joining("\n", start, end));
        }
    }

    private ScenarioReading() {}

    /** Prints a line for each shape of text. */
    public static void main(String[] arguments) {
        for (Shape shape : List.of(
                new Shape("statements", "init {", i -> "x" + i + " := 1 if true { out(x" + i + ") }", "}"),
                new Shape("one list", "param A = [", i -> "1, 2, 3, 4,", "5]"),
                new Shape("procs", "", i -> "proc p" + i + "() { p0() }", ""),
                new Shape("timeline", "algorithm \"a\" ", i -> "at 1 heal at 2 request 1", ""),
                new Shape("else if", "init { if true { }", i -> "else if false { print 1 }", "}"))) {
            String large = shape.text(10 * SMALL);
            double largeMillis = bestMillis(large);
            double smallMillis = bestMillis(shape.text(SMALL));
            System.out.printf(
                    Locale.ROOT,
                    "%-10s %,10d characters %6.0f ms, %4.1f times a tenth of it%n",
                    shape.name(),
                    large.length(),
                    largeMillis,
                    largeMillis / smallMillis);
        }
    }

    private static double bestMillis(String text) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            ScenarioFile.parse("benchmark", text).orThrow();
            best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
        }
        return best / 1e6;
    }
}
