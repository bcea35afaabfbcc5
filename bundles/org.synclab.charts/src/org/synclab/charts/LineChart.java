package org.synclab.charts;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.synclab.charts.internal.LinePlots;
import org.synclab.charts.internal.Plots;

/**
 * Curves over a numeric axis, with their spread and their theory.
 *
 * @param title what it shows
 * @param xLabel what varies
 * @param yLabel what is measured
 * @param series the curves
 * @param logarithmic whether the vertical axis is; values of 0 or less are then left out
 */
public record LineChart(String title, String xLabel, String yLabel, List<Series> series, boolean logarithmic)
        implements Picture {
    /** Copies the series. */
    public LineChart {
        series = List.copyOf(series);
    }

    /** A chart with linear axes. */
    public LineChart(String title, String xLabel, String yLabel, List<Series> series) {
        this(title, xLabel, yLabel, series, false);
    }

    /** A value with its spread, which is drawn as a band from low to high. */
    public record Point(double x, double y, double low, double high) {
        /** A value without spread. */
        public Point(double x, double y) {
            this(x, y, y, y);
        }
    }

    /** A curve. One of theory is dashed and, among several, has the colour of the measured curve of the same name. */
    public record Series(String name, List<Point> points, boolean isTheory) {
        /** Copies the points. */
        public Series {
            points = List.copyOf(points);
        }

        /** A solid curve with markers. */
        public static Series measured(String name, List<Point> points) {
            return new Series(name, points, false);
        }

        /** A dashed curve. */
        public static Series theory(String name, List<Point> points) {
            return new Series(name, points, true);
        }
    }

    /** The same with a logarithmic or a linear vertical axis. */
    public LineChart withLogarithmic(boolean log) {
        return new LineChart(title, xLabel, yLabel, series, log);
    }

    @Override
    public Picture untitled() {
        return new LineChart("", xLabel, yLabel, series, logarithmic);
    }

    @Override
    public void paint(Graphics2D graphics, int width, int height, Theme theme) {
        LinePlots.chart(this, theme).draw(graphics, new Rectangle2D.Double(0, 0, width, height));
    }

    @Override
    public String svg() {
        return Plots.svg(this);
    }
}
