package org.synclab.charts.internal;

import java.util.ArrayList;
import java.util.List;
import org.synclab.charts.Theme;

/** The key at the foot of a picture. It wraps to the picture's width. */
public final class Legend {
    private static final int ROW = 18;
    private static final int SAMPLE = 26;
    private static final int MARGIN = 10;
    private static final Type TYPE = new Type(11, false, 0);

    private final List<Entry> entries = new ArrayList<>();

    /** Draws an example, {@value #SAMPLE} wide, around a point. */
    @FunctionalInterface
    public interface Sample {
        /** Draws it. */
        void draw(Pen pen, double x, double y);
    }

    private record Entry(String text, Sample sample) {
        double width() {
            return SAMPLE + 5 + TYPE.width(text) + 14;
        }
    }

    /** Adds an entry. */
    public void add(String text, Sample sample) {
        entries.add(new Entry(Texts.shorten(text, 56), sample));
    }

    /** Adds an entry whose sample is an arrow. */
    public void addArrow(String text, Ink ink) {
        add(text, (pen, x, y) -> {
            pen.line(x - 13, y, x + 8, y, ink);
            pen.arrowHead(x + 13, y, 1, 0, 7, ink.color());
        });
    }

    /** How high it is in a picture of that width. */
    public double height(double width) {
        return entries.isEmpty() ? 0 : rows(width).size() * ROW + 8;
    }

    /** Draws it at the foot of a picture of that size. */
    public void draw(Pen pen, double width, double height, Theme theme) {
        double top = height - height(width);
        pen.box(0, top, width, height - top, theme.background());
        pen.box(0, top, width, 1, theme.grid());
        double y = top + 4 + ROW / 2.0;
        for (List<Entry> row : rows(width)) {
            double x = MARGIN;
            for (Entry entry : row) {
                entry.sample().draw(pen, x + SAMPLE / 2.0, y);
                pen.text(entry.text(), x + SAMPLE + 5, y, Pen.Anchor.START, TYPE.in(theme.muted()));
                x += entry.width();
            }
            y += ROW;
        }
    }

    private List<List<Entry>> rows(double width) {
        List<List<Entry>> rows = new ArrayList<>();
        double x = width;
        for (Entry entry : entries) {
            if (x + entry.width() > width) {
                rows.add(new ArrayList<>());
                x = MARGIN;
            }
            rows.getLast().add(entry);
            x += entry.width();
        }
        return rows;
    }
}
