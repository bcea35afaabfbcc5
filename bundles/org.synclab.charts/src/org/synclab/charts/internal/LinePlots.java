package org.synclab.charts.internal;

import java.awt.Color;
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
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.synclab.charts.LineChart;
import org.synclab.charts.Theme;

/** Turns a {@link LineChart} into JFreeChart's terms. */
public final class LinePlots {
    private static final int MAX_MARKED_POINTS = 40;
    private static final float MEASURED_BAND = 0.24f;
    private static final float THEORY_BAND = 0.1f;

    /** How far above all else the range of theory is still shown. */
    private static final double HEADROOM = 1.3;

    private LinePlots() {}

    /** The chart, ready to draw. */
    public static JFreeChart chart(LineChart chart, Theme theme) {
        List<String> names =
                chart.series().stream().map(LineChart.Series::name).distinct().toList();
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        DeviationRenderer renderer = new DeviationRenderer(true, true);
        renderer.setAlpha(1);
        renderer.setLegendLine(new Line2D.Double(-12, 0, 12, 0));
        LegendItemCollection legend = new LegendItemCollection();
        boolean hasTheory = chart.series().stream().anyMatch(LineChart.Series::isTheory);
        for (LineChart.Series series : chart.series()) {
            int index = data.getSeriesCount();
            int look = names.indexOf(series.name());
            data.addSeries(values(index, series, chart.logarithmic()));
            boolean marked = !series.isTheory() && (hasTheory || series.points().size() <= MAX_MARKED_POINTS);
            Dash dash = series.isTheory() ? Dash.DASHED : marked ? Dash.SOLID : Dash.series(look);
            renderer.setSeriesPaint(
                    index, Plots.color(series.isTheory() && names.size() == 1 ? theme.text() : theme.series(look)));
            renderer.setSeriesFillPaint(
                    index,
                    series.isTheory()
                            ? veil(names.size() == 1 ? theme.muted() : theme.series(look), THEORY_BAND)
                            : veil(theme.series(look), MEASURED_BAND));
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
        // Theory comes last, so that a measurement which agrees with it does not hide it.
        plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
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
        if (hasBand(chart, false)) {
            legend.add(
                    band("least to most", names.size() == 1 ? theme.series(0) : theme.muted(), MEASURED_BAND, theme));
        }
        if (hasBand(chart, true)) {
            boolean isCut = points(chart).anyMatch(point -> point.high() > top(chart));
            legend.add(band(
                    isCut ? "range in theory, cut at the top" : "range in theory", theme.muted(), THEORY_BAND, theme));
            if (isCut) {
                ValueAxis y = plot.getRangeAxis();
                y.setRange(chart.logarithmic() ? y.getLowerBound() : Math.min(0, lowest(chart)), top(chart));
            }
        }
        plot.setFixedLegendItems(legend);
        return Plots.chart(chart.title(), plot, legend.getItemCount() > 1, theme);
    }

    private static boolean hasBand(LineChart chart, boolean ofTheory) {
        return chart.series().stream()
                .filter(series -> series.isTheory() == ofTheory)
                .flatMap(series -> series.points().stream())
                .anyMatch(point -> point.low() < point.high());
    }

    private static LegendItem band(String label, int color, float share, Theme theme) {
        return new LegendItem(
                label,
                null,
                null,
                null,
                Shapes.around(0, 0, 20, 10),
                Plots.color(theme.tint(color, share)),
                Dash.SOLID.stroke(0.5),
                Plots.color(theme.grid()));
    }

    private static Color veil(int color, float share) {
        return Plots.color(Math.round(share * 0xFF) << 24 | color & 0xFFFFFF);
    }

    /** A worst case in theory can lie far above all that was measured, and must not flatten that. */
    private static double top(LineChart chart) {
        double highest = chart.series().stream()
                .flatMapToDouble(series ->
                        series.points().stream().mapToDouble(point -> series.isTheory() ? point.low() : point.high()))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        return highest > 0 ? highest * HEADROOM : Double.POSITIVE_INFINITY;
    }

    private static double lowest(LineChart chart) {
        return points(chart)
                .mapToDouble(LineChart.Point::low)
                .filter(Double::isFinite)
                .min()
                .orElse(0);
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
