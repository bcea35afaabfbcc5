package org.synclab.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.charts.Csv;
import org.synclab.charts.Picture;
import org.synclab.charts.Verdict;
import org.synclab.charts.report.RunReport;
import org.synclab.charts.report.Words;
import org.synclab.trace.Outcome;

/**
 * The runs of a {@link Sweep}.
 *
 * @param title the scenario's title
 * @param axes what varied
 * @param unit the figure by which messages are divided to give {@link RunReport#COST}, or empty
 * @param samples the runs, in order
 * @param notes what was left out, and why
 */
public record SweepResult(String title, List<Axis> axes, String unit, List<Sample> samples, List<String> notes) {

    /** One run: each axis's value, its seed, how it ended, its figures, and the cost that theory gives. */
    public record Sample(
            List<String> values,
            long seed,
            Outcome outcome,
            Map<String, Number> figures,
            Optional<Experiment.Cost> theory) {}

    /** The runs of one combination of values. */
    public record Point(List<String> values, List<Sample> samples) {
        /** The mean, least and greatest of a figure; the count is 0 if no run has it. */
        public DoubleSummaryStatistics spread(String figure) {
            return samples.stream()
                    .flatMap(sample -> Stream.ofNullable(sample.figures().get(figure)))
                    .mapToDouble(Number::doubleValue)
                    .summaryStatistics();
        }

        /** How the runs ended, such as "9 finished, 1 deadlock". */
        public String outcomes() {
            return samples.stream()
                    .collect(Collectors.groupingBy(Sample::outcome, TreeMap::new, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .map(count -> count.getValue() + " " + count.getKey().word())
                    .collect(Collectors.joining(", "));
        }

        /** The cost that theory gives. */
        public Optional<Experiment.Cost> theory() {
            return samples.getFirst().theory();
        }
    }

    /** The figures that any run has, with the one to chart by default first. */
    public List<String> figures() {
        return samples.stream()
                .flatMap(sample -> sample.figures().keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(figure -> !figure.equals(RunReport.COST)))
                .toList();
    }

    /** A figure's name for a heading. */
    public String label(String figure) {
        return figure.equals(RunReport.COST) ? "messages / " + unit : Words.figure(figure);
    }

    /** Whether some run ended in a violation or a deadlock. */
    public boolean foundFault() {
        return samples.stream()
                .anyMatch(sample -> sample.outcome() == Outcome.VIOLATION || sample.outcome() == Outcome.DEADLOCK);
    }

    /** The runs by combination, in order. */
    public List<Point> points() {
        return samples.stream()
                .collect(Collectors.groupingBy(Sample::values, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> new Point(group.getKey(), group.getValue()))
                .toList();
    }

    /** A header, and a row for each combination with one figure's spread. */
    public List<List<String>> table(String figure) {
        boolean withTheory = figure.equals(RunReport.COST)
                && samples.stream().anyMatch(sample -> sample.theory().isPresent());
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(
                axes.stream().map(Axis::param).toList(),
                List.of(label(figure), "least", "most", "theory", "runs"),
                withTheory));
        for (Point point : points()) {
            DoubleSummaryStatistics spread = point.spread(figure);
            UnaryOperator<String> known = text -> spread.getCount() == 0 ? "-" : text;
            String theory = point.theory()
                    .map(cost -> Verdict.number(cost.least())
                            + (cost.most() > cost.least() ? " to " + Verdict.number(cost.most()) : ""))
                    .orElse("-");
            rows.add(row(
                    point.values(),
                    List.of(
                            known.apply(Verdict.number(spread.getAverage())),
                            known.apply(Verdict.number(spread.getCount() == 0 ? 0 : spread.getMin())),
                            known.apply(Verdict.number(spread.getCount() == 0 ? 0 : spread.getMax())),
                            theory,
                            point.outcomes()),
                    withTheory));
        }
        return rows;
    }

    /** Saves a header and a row for each run, so that the files of shards can be joined. */
    public void writeCsv(Path file) throws IOException {
        List<String> figures = figures();
        List<List<?>> rows = new ArrayList<>();
        rows.add(Stream.of(axes.stream().map(Axis::param).toList(), List.of("seed", "outcome"), figures)
                .flatMap(List::stream)
                .toList());
        for (Sample sample : samples) {
            List<Object> row = new ArrayList<>();
            for (int i = 0; i < axes.size(); i++) {
                row.add(axes.get(i).typed(sample.values().get(i)));
            }
            row.add(sample.seed());
            row.add(sample.outcome().word());
            figures.forEach(figure -> row.add(sample.figures().get(figure) instanceof Number value ? value : ""));
            rows.add(row);
        }
        Csv.write(file, rows);
    }

    /** One figure over the first numeric axis, with its spread and theory; bars if no axis is numeric. */
    public Picture chart(String figure) {
        return SweepCharts.of(this, figure);
    }

    private static List<String> row(List<String> values, List<String> cells, boolean withTheory) {
        List<String> row = new ArrayList<>(values);
        row.addAll(cells);
        if (!withTheory) {
            row.remove(row.size() - 2);
        }
        return row;
    }
}
