package org.synclab.lab.internal;

import java.util.List;
import java.util.stream.Stream;
import org.synclab.charts.report.RunReport;
import org.synclab.engine.Model;
import org.synclab.engine.Run;
import org.synclab.engine.Simulation;
import org.synclab.engine.Watcher;
import org.synclab.language.Params;
import org.synclab.language.ScenarioFile;
import org.synclab.trace.Origin;
import org.synclab.trace.Statistics;

/**
 * A scenario with its params set.
 *
 * @param file its text and model
 * @param params its params
 * @param subject what it runs
 * @param model the same for the engine, with the invariants
 * @param origin the origin of a simulation with its own seed
 * @param steps a run's limit
 * @param maxStates a check's limit
 * @param warnings what is doubtful; compiling expectations adds to it
 */
public record Loaded(
        ScenarioFile file,
        Params params,
        Subject subject,
        Model model,
        Origin origin,
        long steps,
        int maxStates,
        Diagnostics warnings) {
    /** The scenario's own seed. */
    public long seed() {
        return origin.seed();
    }

    /** One simulation. */
    public Run simulate(long seed, Watcher watcher) {
        return Simulation.run(model, origin.drivenBy(origin.mode(), seed), steps, watcher);
    }

    /** The names that {@link RunReport#figures} can have. */
    public List<String> figureNames() {
        return Stream.of(
                        model.figures(),
                        unit().isEmpty() ? List.<String>of() : List.of(RunReport.COST),
                        Statistics.figureNames())
                .flatMap(List::stream)
                .toList();
    }

    private String unit() {
        return origin.background().unit();
    }
}
