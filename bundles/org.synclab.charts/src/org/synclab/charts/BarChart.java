package org.synclab.charts;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.synclab.charts.internal.BarPlots;
import org.synclab.charts.internal.Plots;

/**
 * Bars by category, side by side where there are several series.
 *
 * @param title what it shows
 * @param xLabel what the categories are, or empty
 * @param yLabel what is measured
 * @param bars in the order of their categories and series
 */
public record BarChart(String title, String xLabel, String yLabel, List<Bar> bars) implements Picture {
    /** Copies the bars. */
    public BarChart {
        bars = List.copyOf(bars);
    }

    /** One bar. A legend names the series if there are several. */
    public record Bar(String category, String series, double value) {}

    @Override
    public Picture untitled() {
        return new BarChart("", xLabel, yLabel, bars);
    }

    @Override
    public void paint(Graphics2D graphics, int width, int height, Theme theme) {
        BarPlots.chart(this, width, theme).draw(graphics, new Rectangle2D.Double(0, 0, width, height));
    }

    @Override
    public String svg() {
        return Plots.svg(this);
    }
}
