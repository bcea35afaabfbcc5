package org.synclab.charts;

import java.awt.Graphics2D;
import java.util.List;
import org.synclab.charts.internal.Plots;

/**
 * Charts side by side, in equal widths, as one picture.
 *
 * @param title what they show together
 * @param charts from left to right
 */
public record ChartRow(String title, List<LineChart> charts) implements Picture {
    private static final int CHART_WIDTH = 480;

    /** Copies the charts. */
    public ChartRow {
        charts = List.copyOf(charts);
    }

    @Override
    public int width() {
        return CHART_WIDTH * charts.size();
    }

    @Override
    public void paint(Graphics2D graphics, int width, int height, Theme theme) {
        int left = 0;
        for (int i = 0; i < charts.size(); i++) {
            int right = width * (i + 1) / charts.size();
            graphics.translate(left, 0);
            charts.get(i).paint(graphics, right - left, height, theme);
            graphics.translate(-left, 0);
            left = right;
        }
    }

    @Override
    public String svg() {
        return Plots.svg(this);
    }
}
