package org.synclab.charts.internal;

import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.synclab.charts.Picture;
import org.synclab.charts.Theme;
import org.synclab.files.AtomicFiles;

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

    @Override
    default List<String> endings() {
        return List.of(".svg", ".png", ".tex");
    }

    @Override
    default void write(Path file) throws IOException {
        if (Endings.of(file, endings()).equals(".tex")) {
            TikzPen pen = new TikzPen(width(), height());
            draw(pen, width(), height(), Theme.LIGHT);
            AtomicFiles.write(file, pen.finish());
        } else {
            Picture.super.write(file);
        }
    }
}
