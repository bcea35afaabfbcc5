package org.synclab.charts.internal;

/** How a line looks. The colour is ARGB. */
public record Ink(int color, double width, Dash dash) {
    /** A solid line. */
    public Ink(int color, double width) {
        this(color, width, Dash.SOLID);
    }
}
