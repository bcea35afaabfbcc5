package org.synclab.charts.diagram;

/**
 * The part of a diagram that is in view.
 *
 * @param left how far it is scrolled along the axis, in zoomed pixels
 * @param top how far it is scrolled down
 * @param width the width of the whole picture, with the names
 * @param height the height of the whole picture, with the ruler and the legend
 * @param zoom how much the axis is stretched; text and rows keep their size
 */
public record Viewport(double left, double top, int width, int height, double zoom) {
    /** The same, scrolled. */
    public Viewport at(double otherLeft, double otherTop) {
        return new Viewport(otherLeft, otherTop, width, height, zoom);
    }

    /** The same with another size. */
    public Viewport sized(int otherWidth, int otherHeight) {
        return new Viewport(left, top, otherWidth, otherHeight, zoom);
    }
}
