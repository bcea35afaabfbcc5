package org.synclab.lab;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.synclab.charts.BarChart;
import org.synclab.charts.LineChart;
import org.synclab.charts.Picture;
import org.synclab.charts.report.RunReport;

/** Draws a sweep: a curve for each combination of the axes that are not the horizontal one. */
final class SweepCharts {
    private SweepCharts() {}

    static Picture of(SweepResult sweep, String figure) {
        List<Axis> axes = sweep.axes();
        List<SweepResult.Point> points = sweep.points().stream()
                .filter(point -> point.spread(figure).getCount() > 0)
                .toList();
        int x = IntStream.range(0, axes.size())
                .filter(i -> axes.get(i).isNumeric())
                .findFirst()
                .orElse(-1);
        if (x < 0) {
            return new BarChart(
                    sweep.title(),
                    axes.isEmpty() ? "" : axes.getFirst().param(),
                    sweep.label(figure),
                    points.stream()
                            .map(point -> new BarChart.Bar(
                                    axes.isEmpty() ? "mean" : point.values().getFirst(),
                                    curveName(sweep, point, 0, figure),
                                    point.spread(figure).getAverage()))
                            .toList());
        }
        Map<String, List<LineChart.Point>> measured = new LinkedHashMap<>();
        Map<String, List<LineChart.Point>> theory = new LinkedHashMap<>();
        for (SweepResult.Point point : points) {
            String name = curveName(sweep, point, x, figure);
            double at = Double.parseDouble(point.values().get(x));
            DoubleSummaryStatistics spread = point.spread(figure);
            measured.computeIfAbsent(name, first -> new ArrayList<>())
                    .add(new LineChart.Point(at, spread.getAverage(), spread.getMin(), spread.getMax()));
            point.theory()
                    .filter(cost -> figure.equals(RunReport.COST))
                    .ifPresent(cost -> theory.computeIfAbsent(name, first -> new ArrayList<>())
                            .add(new LineChart.Point(at, cost.most(), cost.least(), cost.most())));
        }
        List<LineChart.Series> series = new ArrayList<>();
        measured.forEach((name, curve) -> series.add(LineChart.Series.measured(name, curve)));
        theory.forEach((name, curve) -> series.add(LineChart.Series.theory(name, curve)));
        return new LineChart(sweep.title(), axes.get(x).param(), sweep.label(figure), series);
    }

    private static String curveName(SweepResult sweep, SweepResult.Point point, int horizontal, String figure) {
        String name = IntStream.range(0, sweep.axes().size())
                .filter(i -> i != horizontal)
                .mapToObj(i ->
                        (sweep.axes().get(i).isNumeric() ? sweep.axes().get(i).param() + " = " : "")
                                + point.values().get(i))
                .collect(Collectors.joining(", "));
        return name.isEmpty() ? sweep.label(figure) : name;
    }
}
