package org.synclab.cli.internal.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.RunReport;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.lab.Axis;
import org.synclab.lab.Experiment;
import org.synclab.lab.Shard;
import org.synclab.lab.Sweep;
import org.synclab.lab.SweepResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Varies params over seeds. */
@Command(name = "sweep", description = "Simulates a scenario for many values of its params and many seeds.")
public final class SweepCommand extends JsonTask {
    @Parameters(paramLabel = "FILE", description = "The scenario.")
    private Path file = Path.of("");

    @Option(
            names = "--vary",
            paramLabel = "NAME=VALUES",
            description = "A param and its values, as in N=2..32 or A=lamport,maekawa. Repeatable.")
    private List<String> vary = new ArrayList<>();

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Runs for each combination, from the scenario's seed on. Default: ${DEFAULT-VALUE}.")
    private int seeds = Sweep.DEFAULT_SEEDS;

    @Mixin
    private Defines defines = new Defines();

    @Option(
            names = "--figure",
            paramLabel = "NAME",
            description = "What the table and the chart show. Default: cost, the messages per unit of work.")
    private @Nullable String figure;

    @Option(names = "--csv", paramLabel = "OUT", description = "Saves a row for each run, with all its figures.")
    private @Nullable Path csv;

    @Option(names = "--chart", paramLabel = "OUT.svg", description = "Saves the chart, as SVG or PNG.")
    private @Nullable Path chart;

    @Option(names = "--shard", paramLabel = "I/N", description = "Makes only the I-th of N parts of the runs.")
    private Shard shard = Shard.ALL;

    @Override
    public Integer call() {
        requireWritable(csv, file);
        requireWritable(chart, file);
        if (chart instanceof Path output
                && !output.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(svg|png)")) {
            throw new Refusal(output, "a chart's name must end in .svg or .png");
        }
        Experiment experiment = load(file, defines.values());
        if (figure instanceof String name && !experiment.figureNames().contains(name)) {
            throw new Refusal(
                    "unknown figure '" + name + "'; this scenario has " + String.join(", ", experiment.figureNames()));
        }
        SweepResult result = untilCancelled().await(() -> plan(experiment).run(session()));
        result.notes().forEach(note -> err().println("synclab: warning: " + note));
        String shown = figure instanceof String name
                ? name
                : result.figures().stream().findFirst().orElse(RunReport.COST);
        save(csv, result::writeCsv);
        save(chart, path -> result.chart(shown).write(path));
        if (wantsJson()) {
            printJson(result.samples().stream()
                    .map(sample -> json(result, sample))
                    .toList());
        } else {
            out().println(result.title());
            Output.table(out(), "  ", result.table(shown));
        }
        return result.foundFault() ? FAULT : session().isCancelled() ? UNDECIDED : OK;
    }

    private Sweep plan(Experiment experiment) {
        try {
            return new Sweep(
                    experiment,
                    vary.stream().map(text -> Axis.parse(text, experiment)).toList(),
                    seeds,
                    shard);
        } catch (IllegalArgumentException mistake) {
            throw new Refusal(String.valueOf(mistake.getMessage()));
        }
    }

    private static Map<String, @Nullable Object> json(SweepResult result, SweepResult.Sample sample) {
        Map<String, Object> params = new LinkedHashMap<>();
        for (int i = 0; i < result.axes().size(); i++) {
            params.put(
                    result.axes().get(i).param(),
                    result.axes().get(i).typed(sample.values().get(i)));
        }
        return Output.object(
                "params",
                params,
                "seed",
                sample.seed(),
                "outcome",
                sample.outcome().word(),
                "figures",
                sample.figures());
    }
}
