package org.synclab.charts.internal;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;

/** What SyncLab's own pictures are drawn with. Colours are ARGB. */
public interface Pen {
    /** Which part of a text lies at its x. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** Fills a shape. */
    void fill(Shape shape, int color);

    /** Draws a shape's outline. */
    void draw(Shape shape, Ink ink);

    /** Writes one line of text, whose middle is at y. */
    void text(String text, double x, double y, Anchor anchor, Type type);

    /** Draws a straight line. */
    default void line(double x1, double y1, double x2, double y2, Ink ink) {
        draw(new Line2D.Double(x1, y1, x2, y2), ink);
    }

    /** Fills a rectangle. */
    default void box(double x, double y, double width, double height, int color) {
        fill(new Rectangle2D.Double(x, y, width, height), color);
    }

    /** Fills a shape and draws its outline. */
    default void outlined(Shape shape, int color, Ink ink) {
        fill(shape, color);
        draw(shape, ink);
    }

    /** Draws an arrow's head whose tip is at x and y, pointing along dx and dy. */
    default void arrowHead(double x, double y, double dx, double dy, double size, int color) {
        double scale = size / Math.max(1e-9, Math.hypot(dx, dy));
        double ux = dx * scale;
        double uy = dy * scale;
        fill(Shapes.polygon(x, y, x - ux - uy * 0.4, y - uy + ux * 0.4, x - ux + uy * 0.4, y - uy - ux * 0.4), color);
    }
}
