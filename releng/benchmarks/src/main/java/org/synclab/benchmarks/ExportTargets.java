package org.synclab.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.synclab.charts.Exports;
import org.synclab.charts.Moments;
import org.synclab.charts.diagram.Clock;
import org.synclab.charts.diagram.Diagram;
import org.synclab.charts.diagram.DiagramOptions;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.trace.Trace;

/** Ten times the events, or ten times the sites, may cost a layout or an export at most twelve times as much. */
public final class ExportTargets {
    private static final int ROUNDS = 5;

    private ExportTargets() {}

    private interface Work {
        void on(Trace trace) throws IOException;
    }

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("exports");
        Map<String, Work> works = new LinkedHashMap<>();
        works.put(
                "layout",
                trace -> new Diagram(trace, DiagramOptions.DEFAULT.withClock(Clock.LAMPORT), Moments.UNKNOWN));
        for (String ending : new String[] {".svg", ".html", ".csv"}) {
            works.put(ending, trace -> Exports.write(trace, folder.resolve("run" + ending)));
        }
        compare("events", run("ricart-agrawala", 8, 400), run("ricart-agrawala", 8, 4000), works);
        compare("sites", run("central", 10_000, 1), run("central", 100_000, 1), works);
        PathUtils.deleteDirectory(folder);
    }

    private static void compare(String what, Trace small, Trace large, Map<String, Work> works) throws IOException {
        System.out.printf(
                Locale.ROOT,
                "Ten times the %s (%,d and %,d events); target: at most 12 times%n",
                what,
                small.events().size(),
                large.events().size());
        for (Map.Entry<String, Work> work : works.entrySet()) {
            // The large one first, which warms the compiler up for both.
            double slow = milliseconds(work.getValue(), large);
            double quick = milliseconds(work.getValue(), small);
            System.out.printf(
                    Locale.ROOT,
                    "  %-7s %.0f ms, then %.0f ms: %.1f times%n",
                    work.getKey(),
                    quick,
                    slow,
                    slow / quick);
        }
    }

    /** The best of several rounds. */
    private static double milliseconds(Work work, Trace trace) throws IOException {
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            work.on(trace);
            best = Math.min(best, System.nanoTime() - start);
        }
        return best / 1e6;
    }

    private static Trace run(String algorithm, int sites, int requests) {
        String scenario = "algorithm \"" + algorithm + "\" { sites = " + sites + " requests = " + requests
                + " } run { steps = 10000000 }";
        return new Lab(Catalog.fromClassPath()).load(scenario).run().trace();
    }
}
