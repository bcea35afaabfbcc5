package org.synclab.charts.internal;

import java.awt.Graphics2D;
import org.synclab.charts.Picture;
import org.synclab.charts.Theme;

/** A picture that SyncLab draws itself, with a {@link Pen}. */
public interface Sketch extends Picture {
    /** Draws it over the whole of an area of that size. */
    void draw(Pen pen, int width, int height, Theme theme);

    @Override
    default void paint(Graphics2D graphics, int width, int height, Theme theme) {
        draw(new AwtPen(graphics), width, height, theme);
    }

    @Override
    default String svg() {
        SvgPen pen = new SvgPen(title(), width(), height());
        draw(pen, width(), height(), Theme.LIGHT);
        return pen.finish();
    }
}
