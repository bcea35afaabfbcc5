package org.synclab.charts.internal;

import java.awt.BasicStroke;
import java.util.Arrays;
import java.util.stream.Stream;

/** Patterns of lines, so that colour never tells two of them apart alone. */
public enum Dash {
    SOLID,
    DASHED(7, 4),
    DASH_DOT(9, 3, 2, 3),
    DOTTED(2, 3),
    LONG(15, 4),
    DASH_DOT_DOT(9, 3, 2, 3, 2, 3),
    SHORT(4, 2);

    private final float[] lengths;

    Dash(float... lengths) {
        this.lengths = lengths;
    }

    /** The pattern of a series or message type, by its number from 0. */
    public static Dash series(int index) {
        return values()[index % values().length];
    }

    static Dash of(BasicStroke stroke) {
        return Stream.of(values())
                .filter(dash -> Arrays.equals(dash.lengths, stroke.getDashArray()))
                .findFirst()
                .orElse(SOLID);
    }

    BasicStroke stroke(double width) {
        return new BasicStroke(
                (float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, this == SOLID ? null : lengths, 0);
    }

    float[] lengths() {
        return lengths.clone();
    }
}
