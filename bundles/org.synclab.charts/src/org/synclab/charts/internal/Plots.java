package org.synclab.charts.internal;

import java.awt.Color;
import java.awt.Font;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.synclab.charts.Picture;
import org.synclab.charts.Theme;

/** The look that all charts share. */
public final class Plots {
    static {
        // Otherwise a turned label is drawn as outlines, which nobody can search or copy.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    private Plots() {}

    /** A chart's {@code svg} element. */
    public static String svg(Picture chart) {
        Raster.requireFonts();
        SvgPen pen = new SvgPen(chart.title(), chart.width(), chart.height());
        chart.paint(new SvgGraphics(pen), chart.width(), chart.height(), Theme.LIGHT);
        return pen.finish();
    }

    static JFreeChart chart(String title, Plot plot, boolean hasLegend, Theme theme) {
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setNoDataMessage("Nothing to show");
        plot.setNoDataMessagePaint(color(theme.muted()));
        JFreeChart chart = new JFreeChart(Texts.line(title), new Font(Font.SANS_SERIF, Font.BOLD, 13), plot, hasLegend);
        chart.setBackgroundPaint(color(theme.background()));
        chart.setPadding(new RectangleInsets(6, 4, 2, 8));
        chart.getTitle().setVisible(!title.isEmpty());
        chart.getTitle().setPaint(color(theme.text()));
        chart.getTitle().setHorizontalAlignment(HorizontalAlignment.LEFT);
        chart.getTitle().setPadding(0, 8, 4, 0);
        if (hasLegend) {
            chart.getLegend().setBackgroundPaint(null);
            chart.getLegend().setItemFont(font());
            chart.getLegend().setItemPaint(color(theme.text()));
            chart.getLegend().setItemLabelPadding(new RectangleInsets(1, 3, 1, 10));
        }
        return chart;
    }

    static <A extends Axis> A styled(A axis, String label, Theme theme) {
        axis.setLabel(label.isEmpty() ? null : Texts.line(label));
        axis.setLabelFont(font());
        axis.setLabelPaint(color(theme.muted()));
        axis.setTickLabelFont(font());
        axis.setTickLabelPaint(color(theme.text()));
        axis.setAxisLinePaint(color(theme.grid()));
        axis.setTickMarksVisible(false);
        return axis;
    }

    static NumberAxis numberAxis(String label, DoubleStream values, Theme theme) {
        NumberAxis axis = styled(new NumberAxis(), label, theme);
        boolean whole = values.allMatch(value -> value == Math.rint(value));
        axis.setStandardTickUnits(
                whole
                        ? NumberAxis.createIntegerTickUnits(Locale.ROOT)
                        : NumberAxis.createStandardTickUnits(Locale.ROOT));
        axis.setNumberFormatOverride(ticks());
        axis.setAutoRangeMinimumSize(whole ? 1 : 1e-3);
        return axis;
    }

    static NumberFormat ticks() {
        NumberFormat format = Texts.numbers();
        format.setMaximumFractionDigits(6);
        return format;
    }

    static Font font() {
        return new Font(Font.SANS_SERIF, Font.PLAIN, 11);
    }

    static Color color(int argb) {
        return new Color(argb, true);
    }
}
