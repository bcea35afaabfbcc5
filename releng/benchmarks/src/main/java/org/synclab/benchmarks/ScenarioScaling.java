package org.synclab.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.trace.Ending;
import org.synclab.trace.Outcome;

/**
 * Shows that a scenario ten times as large takes about ten times as long, both to read and to run. Arguments choose the
 * cases whose names contain them. Give the JVM {@code -Xms3g -XX:+AlwaysPreTouch}, or the large sizes pay for growing the heap.
 */
public final class ScenarioScaling {
    private static final int ROUNDS = 3;
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    /** What is timed at a size, and at a tenth of it. */
    private record Case(String name, int size, IntFunction<Runnable> task) {}

    private static final List<Case> CASES = List.of(
            reading("statements", "init {", i -> "x%d := 1 if true { out(x%<d) }".formatted(i % 500), "}"),
            reading("loops", "init {", i -> "for i := 1 to 2 { in(x%d) }".formatted(i % 500), "}"),
            reading("else if", "init { if true { }", i -> "else if false { print 1 }", "}"),
            reading("asserts", "init { spawn p() } process p() { sleep 1 ", i -> "assert count(1) == 0", "}"),
            reading("procs", "", i -> "proc p" + i + "() { p0() }", ""),
            reading("one list", "param A = [", i -> "1, 2, 3, 4,", "5]"),
            new Case("read one string", 400_000, size -> loading("param A = \"" + "\\n".repeat(size) + "\"")),
            reading("timeline", "algorithm \"central\" ", i -> "at 1 heal at 2 request 1", ""),
            running("processes", 100_000, """
                    init { for i := 1 to N { spawn p() } out("lock") }
                    process p() { in("lock"); critical { } out("lock") }"""),
            running("processes inside", 100_000, """
                    init { for i := 1 to N { spawn p(i); sleep 1 } }
                    process p(i) { critical(N + i mod 2) { sleep 1 } }"""),
            running("eval workers", 1_000, size -> """
                    proc f(i) { sleep i; return i }
                    init { spawn p() }
                    process p() { for round := 1 to 20 { eval(%s); sleep N + 1 } }""".formatted(join(size, i -> "f(" + i + ")", ","))),
            running("tuples", 200_000, """
                    init { for i := 1 to N { out("cell", i, 0) } spawn p() }
                    process p() { for i := 1 to N { in("cell", i=, x); out("cell", i, x + 1) } }"""),
            running("tuple size", 1_000, size -> """
                    init { spawn p() }
                    process p() { for i := 1 to 2000 { out(%s); in(%s) } }""".formatted(join(size, i -> "i", ","), join(size, i -> "_", ","))),
            running("list size", 500_000, """
                    init {
                      xs := []
                      for i := 1 to N { xs := xs + [i] }
                      for i := 1 to N - 1 { xs[i] := xs[i - 1] + xs[i] }
                      out(xs); in(ys); assert xs == ys
                    }"""),
            running("recursion", 10_000, """
                    proc down(n) { out(n); if n > 1 { down(n - random(1, 1)) } in(n=) }
                    init { spawn p() }
                    process p() { for i := 1 to 10 { down(N) } }"""),
            running("nested sections", 10_000, """
                    proc down(n) { section level(n) { if n > 1 { down(n - 1) } } }
                    init { spawn p() }
                    process p() { for i := 1 to 10 { down(N) } }"""));

    private ScenarioScaling() {}

    /** Prints a line for each case. */
    public static void main(String[] arguments) {
        for (Case each : CASES) {
            if (arguments.length == 0 || List.of(arguments).stream().anyMatch(each.name()::contains)) {
                Runnable whole = each.task().apply(each.size());
                Runnable tenth = each.task().apply(each.size() / 10);
                double large = Double.MAX_VALUE;
                double small = Double.MAX_VALUE;
                for (int round = 0; round < ROUNDS; round++) {
                    small = Math.min(small, millis(tenth, 10));
                    large = Math.min(large, millis(whole, 1));
                }
                System.out.printf(
                        Locale.ROOT,
                        "%-20s %,9d %6.0f ms, %5.1f times a tenth of it%n",
                        each.name(),
                        each.size(),
                        large,
                        large / small);
            }
        }
    }

    private static Case reading(String name, String start, IntFunction<String> line, String end) {
        return new Case("read " + name, 30_000, size -> loading(start + join(size, line, "\n") + end));
    }

    /** Parses, checks and compiles. */
    private static Runnable loading(String text) {
        return () -> LAB.load(text);
    }

    private static Case running(String name, int size, String program) {
        return running(name, size, any -> program);
    }

    private static Case running(String name, int size, IntFunction<String> program) {
        return new Case("run " + name, size, n -> {
            Experiment experiment = LAB.load("param N = " + n + "\n" + program.apply(n));
            return () -> {
                Ending ending = experiment.simulate(1, Watcher.NONE).trace().ending();
                if (ending.outcome() != Outcome.FINISHED) {
                    throw new IllegalStateException(name + ": " + ending.reason());
                }
            };
        });
    }

    private static String join(int count, IntFunction<String> piece, String separator) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining(separator));
    }

    /** The mean time of a task. It is this thread's own, so it leaves out collecting garbage. */
    private static double millis(Runnable task, int times) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        IntStream.range(0, times).forEach(time -> task.run());
        return (clock.getCurrentThreadCpuTime() - start) / 1e6 / times;
    }
}
