package org.synclab.charts.internal;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.Locale;
import java.util.StringJoiner;
import org.synclab.charts.report.Html;

/** Draws as SVG. Unlike Java2D it asks nothing of the machine's fonts. */
public final class SvgPen implements Pen {
    static final String FONTS = "DejaVu Sans, Verdana, sans-serif";

    private final StringBuilder svg = new StringBuilder();

    /** Begins a picture of that size. */
    public SvgPen(String title, int width, int height) {
        svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"" + width + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + width + " " + height + "\" font-family=\"" + FONTS
                + "\" stroke-linejoin=\"round\">\n<title>" + Html.escape(title) + "</title>\n");
    }

    /** The whole element. */
    public String finish() {
        return svg + "</svg>\n";
    }

    @Override
    public void fill(Shape shape, int color) {
        path(shape);
        color("fill", color);
        svg.append("/>\n");
    }

    @Override
    public void draw(Shape shape, Ink ink) {
        path(shape);
        attribute("fill", "none");
        color("stroke", ink.color());
        attribute("stroke-width", number(ink.width()));
        if (ink.dash() != Dash.SOLID) {
            StringJoiner lengths = new StringJoiner(" ");
            for (float length : ink.dash().lengths()) {
                lengths.add(number(length));
            }
            attribute("stroke-dasharray", lengths.toString());
        }
        svg.append("/>\n");
    }

    @Override
    public void text(String text, double x, double y, Anchor anchor, Type type) {
        svg.append("<text");
        attribute("x", number(x));
        attribute("y", number(y + type.size() * 0.35));
        attribute("text-anchor", anchor.name().toLowerCase(Locale.ROOT));
        finishText(text, type);
    }

    /** Writes from a point on the baseline, turned clockwise. It gets that width whichever font the viewer has. */
    void measuredText(String text, double x, double y, double degrees, double width, Type type) {
        svg.append("<text");
        attribute("x", number(x));
        attribute("y", number(y));
        if (degrees != 0) {
            attribute("transform", "rotate(" + number(degrees) + " " + number(x) + " " + number(y) + ")");
        }
        attribute("textLength", number(width));
        attribute("lengthAdjust", "spacingAndGlyphs");
        finishText(text, type);
    }

    private void finishText(String text, Type type) {
        attribute("font-size", number(type.size()));
        if (type.bold()) {
            attribute("font-weight", "bold");
        }
        color("fill", type.color());
        svg.append('>').append(Html.escape(Texts.line(text))).append("</text>\n");
    }

    private void path(Shape shape) {
        svg.append("<path d=\"");
        double[] points = new double[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int segment = path.currentSegment(points);
            svg.append("MLQCZ".charAt(segment));
            int count = segment == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, segment);
            for (int i = 0; i < count; i++) {
                svg.append(i == 0 ? "" : " ").append(number(points[i]));
            }
        }
        svg.append('"');
    }

    private void color(String name, int argb) {
        attribute(name, "#" + HexFormat.of().toHexDigits(argb, 6));
        if (argb >>> 24 != 0xFF) {
            attribute(name + "-opacity", Double.toString(Math.round((argb >>> 24) / 2.55) / 100.0));
        }
    }

    private void attribute(String name, String value) {
        svg.append(' ').append(name).append("=\"").append(value).append('"');
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }
}
