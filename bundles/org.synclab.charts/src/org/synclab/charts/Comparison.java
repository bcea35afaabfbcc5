package org.synclab.charts;

import java.util.List;
import java.util.stream.Stream;

/** Merges the same chart of two runs into one. */
final class Comparison {
    private Comparison() {}

    static Picture of(String firstName, Picture first, String secondName, Picture second) {
        if (first instanceof BarChart one && second instanceof BarChart other) {
            List<BarChart.Bar> bars =
                    Stream.concat(bars(firstName, one), bars(secondName, other)).toList();
            return new BarChart(one.title(), one.xLabel(), label(one.yLabel(), other.yLabel()), bars);
        }
        LineChart one = (LineChart) first;
        LineChart other = (LineChart) second;
        List<LineChart.Series> series =
                Stream.concat(curves(firstName, one), curves(secondName, other)).toList();
        return new LineChart(one.title(), label(one.xLabel(), other.xLabel()), one.yLabel(), series);
    }

    private static String label(String one, String other) {
        return one.equals(other) ? one : one + " / " + other;
    }

    private static Stream<BarChart.Bar> bars(String run, BarChart chart) {
        return chart.bars().stream()
                .map(bar -> new BarChart.Bar(
                        bar.category(), bar.series().isEmpty() ? run : run + ": " + bar.series(), bar.value()));
    }

    private static Stream<LineChart.Series> curves(String run, LineChart chart) {
        return chart.series().stream().map(series -> LineChart.Series.measured(run, series.points()));
    }
}
