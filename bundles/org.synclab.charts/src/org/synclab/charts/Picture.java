package org.synclab.charts;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.synclab.charts.internal.Endings;
import org.synclab.charts.internal.NoFontsException;
import org.synclab.charts.internal.Raster;
import org.synclab.files.AtomicFiles;

/** Something that is drawn in one way for the screen, SVG and PNG. Sizes are in pixels at 100%. */
public interface Picture {
    /** The file endings that {@link #write} knows for every picture. */
    List<String> ENDINGS = List.of(".svg", ".png");

    /** What it shows, in a few words. */
    String title();

    /** The same without its title, for a place that shows the title already. */
    default Picture untitled() {
        return this;
    }

    /** The file endings that {@link #write} knows for this one. */
    default List<String> endings() {
        return ENDINGS;
    }

    /** The width of an export. */
    default int width() {
        return 640;
    }

    /** The height of an export. */
    default int height() {
        return 380;
    }

    /** Paints it over the whole of an area of that size. */
    void paint(Graphics2D graphics, int width, int height, Theme theme);

    /** An {@code svg} element, which can be a file of its own or part of an HTML page. */
    String svg();

    /** The picture at that size, with {@code density} pixels of the image to each of its own. */
    default BufferedImage image(int width, int height, double density, Theme theme) {
        return Raster.paint(width, height, density, graphics -> paint(graphics, width, height, theme));
    }

    /**
     * Writes it atomically, by the file's ending.
     *
     * @throws IllegalArgumentException if the ending is none of its {@link #endings}
     * @throws IOException if it cannot be written, or the machine has no fonts and this picture needs them
     */
    default void write(Path file) throws IOException {
        try {
            if (Endings.of(file, ENDINGS).equals(".svg")) {
                AtomicFiles.write(file, svg());
            } else {
                Raster.writePng(this, file);
            }
        } catch (NoFontsException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
