package org.synclab.charts.internal;

import java.awt.Graphics2D;
import java.awt.geom.RectangularShape;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.CategoryLabelPositions;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.category.DefaultCategoryDataset;
import org.synclab.charts.BarChart;
import org.synclab.charts.Theme;

/** Turns a {@link BarChart} into JFreeChart's terms. */
public final class BarPlots {
    private static final Pattern NUMBERED = Pattern.compile("^(.+)(?: (\\d+)|\\((\\d+)\\))$");
    private static final Type TYPE = new Type(11, false, 0);

    private BarPlots() {}

    /** The chart, ready to draw at that width. */
    public static JFreeChart chart(BarChart whole, int width, Theme theme) {
        BarChart chart = abbreviated(whole, width);
        DefaultCategoryDataset data = new DefaultCategoryDataset();
        chart.bars().forEach(bar -> data.addValue(bar.value(), Texts.line(bar.series()), Texts.line(bar.category())));
        double room = (width - 70.0) / Math.max(1, data.getColumnCount());

        double widestWord = chart.bars().stream()
                .flatMap(bar -> Stream.of(bar.category().split(" ")))
                .mapToDouble(TYPE::width)
                .max()
                .orElse(0);
        double widestValue = chart.bars().stream()
                .mapToDouble(bar -> TYPE.width(Texts.number(bar.value())))
                .max()
                .orElse(0);

        BarRenderer renderer = new BarRenderer();
        renderer.setBarPainter(new MarkedBars(theme));
        renderer.setShadowVisible(false);
        renderer.setMaximumBarWidth(0.16);
        renderer.setItemMargin(0.04);
        renderer.setDefaultItemLabelGenerator(new StandardCategoryItemLabelGenerator("{2}", Texts.numbers()));
        renderer.setDefaultItemLabelsVisible(room * 0.75 / Math.max(1, data.getRowCount()) > widestValue);
        renderer.setDefaultItemLabelFont(Plots.font());
        renderer.setDefaultItemLabelPaint(Plots.color(theme.text()));
        for (int series = 0; series < data.getRowCount(); series++) {
            renderer.setSeriesPaint(series, Plots.color(theme.series(series)));
            renderer.setLegendShape(series, Shapes.marker(series, 0, 0, 5));
        }

        CategoryAxis x = Plots.styled(new CategoryAxis(), chart.xLabel(), theme);
        x.setMaximumCategoryLabelLines(3);
        if (widestWord > room * 0.7) {
            x.setMaximumCategoryLabelLines(1);
            x.setCategoryLabelPositions(room < 22 ? CategoryLabelPositions.UP_90 : CategoryLabelPositions.UP_45);
        }
        NumberAxis y = Plots.numberAxis(chart.yLabel(), chart.bars().stream().mapToDouble(BarChart.Bar::value), theme);
        y.setUpperMargin(0.2);
        CategoryPlot plot = new CategoryPlot(data, x, y, renderer);
        plot.setRangeGridlinePaint(Plots.color(theme.grid()));
        plot.setRangeGridlineStroke(Dash.SOLID.stroke(1));
        return Plots.chart(chart.title(), plot, data.getRowCount() > 1, theme);
    }

    /** Where room is short, "site 1", "site 2" and so on become their numbers, over the word "site". */
    private static BarChart abbreviated(BarChart chart, int width) {
        List<String> categories =
                chart.bars().stream().map(BarChart.Bar::category).distinct().toList();
        List<String> words = categories.stream()
                .map(name -> NUMBERED.matcher(name).replaceFirst("$1"))
                .distinct()
                .toList();
        double needed =
                categories.stream().mapToDouble(name -> TYPE.width(name) * 1.4).sum();
        if (words.size() != 1 || categories.contains(words.getFirst()) || needed < width - 70) {
            return chart;
        }
        List<BarChart.Bar> bars = chart.bars().stream()
                .map(bar -> new BarChart.Bar(
                        NUMBERED.matcher(bar.category()).replaceFirst("$2$3"), bar.series(), bar.value()))
                .toList();
        return new BarChart(
                chart.title(),
                words.getFirst() + (chart.xLabel().isEmpty() ? "" : ": " + chart.xLabel()),
                chart.yLabel(),
                bars);
    }

    /** Stamps each bar with its series' marker from the legend, so that colour does not tell them apart alone. */
    private static final class MarkedBars extends StandardBarPainter {
        private final Theme theme;

        MarkedBars(Theme theme) {
            this.theme = theme;
        }

        @Override
        @NonNullByDefault({})
        public void paintBar(
                Graphics2D graphics,
                BarRenderer renderer,
                int row,
                int column,
                RectangularShape bar,
                RectangleEdge base) {
            super.paintBar(graphics, renderer, row, column, bar, base);
            double radius = Math.min(3.5, Math.min(bar.getWidth(), bar.getHeight()) / 3);
            if (renderer.getPlot().getDataset().getRowCount() > 1 && radius > 1) {
                graphics.setPaint(Plots.color(theme.background()));
                graphics.fill(Shapes.marker(row, bar.getCenterX(), bar.getMinY() + 2 * radius, radius));
            }
        }
    }
}
