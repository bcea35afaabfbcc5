package org.synclab.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.synclab.charts.Exports;
import org.synclab.engine.Watcher;
import org.synclab.lab.Axis;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.lab.Shard;
import org.synclab.lab.Sweep;
import org.synclab.trace.Causality;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;

/** Shows that ten times the events, sites, timeline lines or runs take about ten times as long. */
public final class RunScaling {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());
    private static final int ROUNDS = 3;

    private RunScaling() {}

    /** What is timed. */
    private interface Work {
        void run() throws IOException;
    }

    /** What is not timed. */
    private interface Preparation<T> {
        Work of(T input) throws IOException;
    }

    private record Case(String name, int size, Preparation<Integer> preparation) {}

    /** Prints a line for each case, or for those whose names begin with the argument. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("synclab-scaling");
        Path file = folder.resolve("run.trace");
        Path log = folder.resolve("run.log");
        for (Case each : cases(file, log)) {
            if (arguments.length == 0 || each.name().startsWith(arguments[0])) {
                double large = bestMillis(each.preparation().of(each.size()));
                double small = bestMillis(each.preparation().of(each.size() / 10));
                System.out.printf(
                        Locale.ROOT,
                        "%-28s %,9d %6.0f ms, %4.1f times a tenth of it%n",
                        each.name(),
                        each.size(),
                        large,
                        large / small);
            }
        }
        for (Path made : List.of(file, log, folder)) {
            Files.deleteIfExists(made);
        }
    }

    private static List<Case> cases(Path file, Path log) {
        return List.of(
                ofTrace("write", trace -> () -> TraceFile.write(trace, file)),
                ofTrace("read", trace -> {
                    TraceFile.write(trace, file);
                    return () -> TraceFile.read(file);
                }),
                ofTrace("replay", trace -> () -> LAB.load(trace.origin()).replay(trace, false, Watcher.NONE)),
                ofTrace(
                        "inspect",
                        trace -> () -> LAB.inspect(trace)
                                .sceneAfter(trace.steps().size() - 1)
                                .orElseThrow()),
                ofTrace("causality", trace -> () -> {
                    Causality causality = new Causality(trace);
                    causality.future(0);
                    causality.vector(trace.events().size() - 1);
                }),
                ofTrace("ShiViz", trace -> () -> Exports.write(trace, log)),
                ofSites("plain", "}"),
                ofSites("invariant", "} invariant one: inside(critical) <= 1"),
                ofSites("sequential", "load = \"sequential\" }"),
                ofSites("one down", "load = \"sequential\" } at 0 crash 2"),
                ofLines("requests", i -> "at " + i + " request " + (1 + i % 100)),
                ofLines("restarts", i -> "at " + i + " restart 2"),
                ofLines("drops", i -> "at " + i + " drop \"Nothing\""),
                ofLines("cuts", i -> "at " + i + " cut " + (51 + i % 50) + " -> " + (51 + i / 50 % 50)),
                new Case(
                        "expectations",
                        1_000,
                        lines -> () -> LAB.load("param T = 0 algorithm \"central\" { hold = T }"
                                        + lines(lines, i -> "expect run with T = " + i + ": entries == 3"))
                                .judge(Watcher.NONE)),
                new Case("sweep: seeds", 20_000, size -> sweep("N=3", size / 2)),
                new Case("sweep: values", 20_000, size -> sweep("T=1.." + size / 2, 1)),
                new Case("sweep: half refused", 20_000, size -> sweep("T=-" + size / 4 + ".." + size / 4, 1)));
    }

    /** Each entry of four sites takes 15 events. */
    private static Case ofTrace(String name, Preparation<Trace> work) {
        return new Case(
                "events: " + name,
                600_000,
                events ->
                        work.of(LAB.load("algorithm \"ricart-agrawala\" { sites = 4  requests = " + events / 60 + " }")
                                .run()
                                .trace()));
    }

    private static Case ofSites(String name, String rest) {
        return new Case(
                "sites: " + name,
                30_000,
                sites -> runAndReplay("algorithm \"central\" { sites = " + sites + " " + rest));
    }

    private static Case ofLines(String name, IntFunction<String> line) {
        return new Case(
                "timeline: " + name,
                30_000,
                lines -> runAndReplay(
                        "algorithm \"central\" { sites = 100  requests = " + lines / 100 + " }" + lines(lines, line)));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "\n", ""));
    }

    private static Work runAndReplay(String scenario) {
        return () -> {
            Experiment experiment = LAB.load(scenario);
            experiment.replay(experiment.run().trace(), false, Watcher.NONE);
        };
    }

    private static Work sweep(String varied, int seeds) {
        Experiment experiment =
                LAB.load("param A = \"central\" param N = 3 param T = 1 algorithm A { sites = N  hold = T }");
        List<Axis> axes = List.of(Axis.parse("A=central,lamport", experiment), Axis.parse(varied, experiment));
        return () ->
                new Sweep(experiment, axes, seeds, Shard.ALL).run(Watcher.NONE).table("cost");
    }

    private static double bestMillis(Work work) throws IOException {
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            System.gc();
            long start = System.nanoTime();
            work.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best / 1e6;
    }
}
