package org.synclab.charts.internal;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.synclab.charts.LineChart;
import org.synclab.charts.Theme;

/** Turns a {@link LineChart} into JFreeChart's terms. */
public final class LinePlots {
    private static final int MAX_MARKED_POINTS = 40;

    private LinePlots() {}

    /** The chart, ready to draw. */
    public static JFreeChart chart(LineChart chart, Theme theme) {
        List<String> names =
                chart.series().stream().map(LineChart.Series::name).distinct().toList();
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        DeviationRenderer renderer = new DeviationRenderer(true, true);
        renderer.setAlpha(0.16f);
        renderer.setLegendLine(new Line2D.Double(-12, 0, 12, 0));
        LegendItemCollection legend = new LegendItemCollection();
        boolean hasTheory = chart.series().stream().anyMatch(LineChart.Series::isTheory);
        for (LineChart.Series series : chart.series()) {
            int index = data.getSeriesCount();
            int look = names.indexOf(series.name());
            data.addSeries(values(index, series, chart.logarithmic()));
            boolean marked = !series.isTheory() && (hasTheory || series.points().size() <= MAX_MARKED_POINTS);
            Dash dash = series.isTheory() ? Dash.DASHED : marked ? Dash.SOLID : Dash.series(look);
            renderer.setSeriesPaint(index, Plots.color(theme.series(look)));
            renderer.setSeriesFillPaint(index, Plots.color(theme.series(look)));
            renderer.setSeriesStroke(index, dash.stroke(series.isTheory() ? 1.3 : 2));
            renderer.setSeriesShape(index, Shapes.marker(look, 0, 0, 3.5));
            renderer.setSeriesShapesVisible(index, marked);
            renderer.setSeriesShapesFilled(index, look / Shapes.MARKERS % 2 == 0);
        }
        renderer.setLegendItemLabelGenerator((dataset, index) -> {
            LineChart.Series series = chart.series().get(index);
            return Texts.line(Texts.shorten(series.name(), 60)) + (series.isTheory() ? " (theory)" : "");
        });
        NumberAxis x = Plots.numberAxis(chart.xLabel(), points(chart).mapToDouble(LineChart.Point::x), theme);
        x.setAutoRangeIncludesZero(false);
        XYPlot plot = new XYPlot(data, x, vertical(chart, theme), renderer);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(Plots.color(theme.grid()));
        plot.setRangeGridlineStroke(Dash.SOLID.stroke(1));
        // With many algorithms, one entry for all dashed curves keeps the legend short.
        for (int index = 0; index < data.getSeriesCount(); index++) {
            if (names.size() == 1 || !isTheoryOfAnother(chart, chart.series().get(index))) {
                legend.add(renderer.getLegendItem(0, index));
            }
        }
        if (legend.getItemCount() < data.getSeriesCount()) {
            legend.add(new LegendItem(
                    "theory",
                    null,
                    null,
                    null,
                    renderer.getLegendLine(),
                    Dash.DASHED.stroke(1.3),
                    Plots.color(theme.muted())));
        }
        plot.setFixedLegendItems(legend);
        return Plots.chart(chart.title(), plot, chart.series().size() > 1, theme);
    }

    private static boolean isTheoryOfAnother(LineChart chart, LineChart.Series series) {
        return series.isTheory()
                && chart.series().stream()
                        .anyMatch(other -> !other.isTheory() && other.name().equals(series.name()));
    }

    private static YIntervalSeries values(int key, LineChart.Series series, boolean logarithmic) {
        YIntervalSeries values = new YIntervalSeries(key);
        for (LineChart.Point point : series.points()) {
            if (Double.isFinite(point.x() + point.y() + point.low() + point.high())
                    && (!logarithmic || point.y() > 0)) {
                values.add(
                        point.x(), point.y(), logarithmic && point.low() <= 0 ? point.y() : point.low(), point.high());
            }
        }
        return values;
    }

    private static ValueAxis vertical(LineChart chart, Theme theme) {
        if (!chart.logarithmic()) {
            return Plots.numberAxis(chart.yLabel(), points(chart).mapToDouble(LineChart.Point::y), theme);
        }
        LogAxis axis = Plots.styled(new LogAxis(), chart.yLabel() + " (logarithmic)", theme);
        axis.setBase(2);
        axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
        axis.setNumberFormatOverride(Plots.ticks());
        return axis;
    }

    private static Stream<LineChart.Point> points(LineChart chart) {
        return chart.series().stream().flatMap(series -> series.points().stream());
    }
}
