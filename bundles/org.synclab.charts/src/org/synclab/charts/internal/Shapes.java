package org.synclab.charts.internal;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** The small shapes that pictures are made of. */
public final class Shapes {
    /** How many different markers there are. */
    public static final int MARKERS = 6;

    private Shapes() {}

    /** A circle by its centre. */
    public static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** A rectangle with round corners. */
    public static Shape rounded(Rectangle2D box, double radius) {
        return new RoundRectangle2D.Double(
                box.getX(), box.getY(), box.getWidth(), box.getHeight(), 2 * radius, 2 * radius);
    }

    /** A rectangle by its centre. */
    public static Rectangle2D around(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
    }

    /** The two strokes of an X. */
    public static Shape cross(double x, double y, double radius) {
        Path2D path = new Path2D.Double(new Line2D.Double(x - radius, y - radius, x + radius, y + radius));
        path.append(new Line2D.Double(x - radius, y + radius, x + radius, y - radius), false);
        return path;
    }

    /** A closed path through points given as x, y, x, y and so on. */
    public static Shape polygon(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
    }

    /** The marker of a series or a named event, by its number from 0. */
    public static Shape marker(int index, double x, double y, double radius) {
        double r = radius * 1.25;
        return switch (index % MARKERS) {
            case 0 -> polygon(x, y - r, x + r, y, x, y + r, x - r, y);
            case 1 -> around(x, y, radius * 1.8, radius * 1.8);
            case 2 -> polygon(x, y - r, x + r, y + radius, x - r, y + radius);
            case 3 -> circle(x, y, radius);
            case 4 -> polygon(x, y + r, x + r, y - radius, x - r, y - radius);
            default -> polygon(x + r, y, x - radius, y + r, x - radius, y - r);
        };
    }
}
