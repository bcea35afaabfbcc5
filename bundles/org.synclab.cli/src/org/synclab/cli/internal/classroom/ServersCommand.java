package org.synclab.cli.internal.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.ChartRow;
import org.synclab.charts.LineChart;
import org.synclab.charts.LineChart.Point;
import org.synclab.charts.LineChart.Series;
import org.synclab.charts.Picture;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.servers.Experiment;
import org.synclab.servers.Measurement;
import org.synclab.servers.Measurement.Replies;
import org.synclab.servers.Metric;
import org.synclab.servers.ServerAddress;
import org.synclab.servers.ServerLab;
import org.synclab.servers.ServerModel;
import org.synclab.servers.Work;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The server-model lab. */
@Command(name = "servers", description = "Measures ways to organise a server, on real sockets.")
public final class ServersCommand extends JsonTask {
    private static final String ROW = "%-15s %7s %10s %10s %10s %8s %8s";

    @Option(
            names = "--model",
            paramLabel = "MODEL",
            split = ",",
            description = "iterative, multiplex, thread, thread-pool, process or process-pool. Default: all six.")
    private List<String> models = new ArrayList<>();

    @Option(names = "--against", paramLabel = "HOST:PORT", description = "Measures a server of your own.")
    private @Nullable String against;

    @Option(names = "--clients", paramLabel = "N", split = ",", description = "Clients at once. Default: 1,4,16.")
    private List<Integer> clients = new ArrayList<>();

    @Option(names = "--loops", paramLabel = "N", description = "Requests per client. Default: ${DEFAULT-VALUE}.")
    private int loops = Experiment.DEFAULT.loops();

    @Option(names = "--delay", paramLabel = "MS", description = "Work per request. Default: ${DEFAULT-VALUE}.")
    private int delay = Experiment.DEFAULT.delayMs();

    @Option(names = "--work", paramLabel = "sleep|cpu", description = "Whether the servers wait (default) or compute.")
    private Work work = Experiment.DEFAULT.work();

    @Option(names = "--pool", paramLabel = "N", description = "Workers in a pool. Default: ${DEFAULT-VALUE}.")
    private int pool = Experiment.DEFAULT.pool();

    @Option(names = "--chart", paramLabel = "OUT.svg", description = "Draws latency and throughput.")
    private @Nullable Path chart;

    @Override
    public Integer call() throws IOException {
        Experiment experiment = experiment();
        requireChart();
        List<Measurement> results = new ArrayList<>();
        boolean complete = Interruption.completes(
                session(),
                () -> ServerLab.run(experiment, result -> {
                    results.add(result);
                    if (!wantsJson()) {
                        print(result, results.size() == 1);
                    }
                    session().progress(results.size() + " of " + experiment.size() + " measured", 0);
                }));
        save(chart, charts(results)::write);
        if (wantsJson()) {
            printJson(results.stream().map(ServersCommand::json).toList());
        }
        if (!complete) {
            err().println("Stopped after " + results.size() + " of " + experiment.size() + " measurements.");
        }
        boolean allRight = results.stream().allMatch(result -> result.replies().allRight());
        return !allRight ? FAULT : complete ? OK : UNDECIDED;
    }

    private Experiment experiment() {
        try {
            return new Experiment(
                    models.isEmpty() && against == null
                            ? Experiment.DEFAULT.models()
                            : models.stream().map(ServerModel::byId).toList(),
                    Optional.ofNullable(against).map(ServerAddress::parse),
                    clients.isEmpty() ? Experiment.DEFAULT.clients() : clients,
                    loops,
                    delay,
                    work,
                    pool);
        } catch (IllegalArgumentException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    private void requireChart() {
        requireWritable(chart);
        if (chart instanceof Path file
                && Picture.ENDINGS.stream().noneMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith)) {
            throw new Refusal(file, "a chart's name must end in " + String.join(" or ", Picture.ENDINGS));
        }
    }

    private void print(Measurement result, boolean first) {
        if (first) {
            out().println(ROW.formatted("server", "clients", "mean ms", "p99 ms", "per second", "at once", "workers"));
        }
        Replies replies = result.replies();
        out().println(ROW.formatted(
                result.model(),
                result.clients(),
                decimal(replies.meanMs()),
                decimal(replies.p99Ms()),
                decimal(replies.perSecond()),
                result.usage().map(usage -> String.valueOf(usage.atOnce())).orElse("-"),
                result.usage().map(usage -> String.valueOf(usage.workers())).orElse("-")));
        if (!replies.allRight()) {
            out().println("  " + replies.summary());
        }
    }

    private static String decimal(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.1f", value);
    }

    private static Map<String, @Nullable Object> json(Measurement result) {
        Replies replies = result.replies();
        Map<String, @Nullable Object> object = Output.object("model", result.model(), "clients", result.clients());
        object.put("meanMs", rounded(replies.meanMs()));
        object.put("p99Ms", rounded(replies.p99Ms()));
        object.put("perSecond", rounded(replies.perSecond()));
        object.put("atOnce", result.usage().isPresent() ? result.usage().get().atOnce() : null);
        object.put("workers", result.usage().isPresent() ? result.usage().get().workers() : null);
        object.put("wrong", replies.wrong());
        object.put("missing", replies.missing());
        object.put("problems", replies.problems());
        return object;
    }

    private static @Nullable Double rounded(double value) {
        return Double.isNaN(value) ? null : Math.round(value * 1000) / 1000.0;
    }

    private static Picture charts(List<Measurement> results) {
        return new ChartRow(
                "Server models",
                Stream.of(Metric.values())
                        .map(metric -> new LineChart(
                                metric.title(),
                                "clients",
                                metric.unit(),
                                metric.curves(results, (x, y) -> new Point(x, y), Series::measured)))
                        .toList());
    }
}
