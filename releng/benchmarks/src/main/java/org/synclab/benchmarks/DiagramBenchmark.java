package org.synclab.benchmarks;

import java.util.BitSet;
import java.util.List;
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
import org.synclab.charts.Moments;
import org.synclab.charts.Theme;
import org.synclab.charts.diagram.Clock;
import org.synclab.charts.diagram.Diagram;
import org.synclab.charts.diagram.DiagramOptions;
import org.synclab.charts.diagram.Emphasis;
import org.synclab.charts.diagram.Frame;
import org.synclab.charts.diagram.Viewport;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;

/**
 * Paints a full-HD window on a Ricart-Agrawala run. A million events may take at most twice as long as ten thousand,
 * and under 50 ms. Laying out happens once per trace, in the background.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class DiagramBenchmark {
    private static final int SITES = 8;
    private static final int EVENTS_PER_ENTRY = 4 * (SITES - 1) + 3;
    private static final Viewport WINDOW = new Viewport(0, 0, 1920, 1080, 1);

    /** About how many events the run has. */
    @Param({"10000", "1000000"})
    public int events;

    private Diagram diagram = diagram(1);
    private Emphasis emphasis = Emphasis.NONE;
    private Viewport middle = WINDOW;
    private Viewport whole = WINDOW;

    /** Runs the scenario, and selects the event in its middle, with its causal past and future. */
    @Setup
    public void run() {
        diagram = diagram(Math.ceilDiv(events, SITES * EVENTS_PER_ENTRY));
        if (diagram.trace().events().size() < events) {
            throw new IllegalStateException("the run is too short: " + diagram.trace());
        }
        emphasis = Emphasis.of(diagram, events / 2, true, new BitSet());
        middle = frame(WINDOW).revealing(events / 2);
        whole = frame(WINDOW).fitted();
    }

    /** The middle of the run at 100%. */
    @Benchmark
    public Frame.Rendering paintWindow() {
        return frame(middle).render(1);
    }

    /** The whole run, zoomed out to fit. */
    @Benchmark
    public Frame.Rendering paintWholeRun() {
        return frame(whole).render(1);
    }

    /** What opening a trace or changing a filter costs. */
    @Benchmark
    public Diagram layOut() {
        return new Diagram(diagram.trace(), DiagramOptions.DEFAULT.withClock(Clock.LAMPORT), Moments.UNKNOWN);
    }

    private Frame frame(Viewport viewport) {
        return new Frame(diagram, viewport, emphasis, List.of(), Theme.LIGHT);
    }

    private static Diagram diagram(int requests) {
        String scenario = "algorithm \"ricart-agrawala\" { sites = " + SITES + " requests = " + requests + " }";
        return new Diagram(
                new Lab(Catalog.fromClassPath()).load(scenario).run().trace(),
                DiagramOptions.DEFAULT.withClock(Clock.LAMPORT),
                Moments.UNKNOWN);
    }
}
