package org.synclab.lab.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.synclab.charts.Verdict;
import org.synclab.engine.Model;
import org.synclab.engine.Run;
import org.synclab.engine.Simulation;
import org.synclab.engine.Watcher;
import org.synclab.engine.network.NetworkModel;
import org.synclab.lab.SweepResult;
import org.synclab.language.Params;
import org.synclab.language.ScenarioFile;
import org.synclab.trace.Origin;
import org.synclab.trace.Statistics;
import org.synclab.trace.Trace;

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

    /** A run's figures. It lacks the cost if no unit of work was done. */
    public Map<String, Number> figures(Trace trace) {
        Map<String, Number> figures = new LinkedHashMap<>();
        Map<String, Long> counted = trace.ending().figures();
        model.figures().forEach(figure -> figures.put(figure, counted.getOrDefault(figure, 0L)));
        long units = counted.getOrDefault(unit(), 0L);
        if (units > 0) {
            figures.put(SweepResult.COST, counted.getOrDefault(NetworkModel.MESSAGES, 0L) / (double) units);
        }
        Verdict.figures(trace).forEach((name, value) -> {
            if (Statistics.figureNames().contains(name)) {
                figures.putIfAbsent(name, value);
            }
        });
        return figures;
    }

    /** The names that {@link #figures} can have. */
    public List<String> figureNames() {
        return Stream.of(
                        model.figures(),
                        unit().isEmpty() ? List.<String>of() : List.of(SweepResult.COST),
                        Statistics.figureNames())
                .flatMap(List::stream)
                .toList();
    }

    private String unit() {
        return subject instanceof AlgorithmSubject algorithm
                ? algorithm.algorithm().kind().unit()
                : "";
    }
}
