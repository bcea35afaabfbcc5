package org.synclab.charts.internal;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.synclab.charts.Picture;
import org.synclab.charts.Theme;
import org.synclab.files.AtomicFiles;

/** Java2D without a display. */
public final class Raster {
    private static final double MAX_PNG_PIXELS = 32e6;
    private static final double MAX_PNG_SIDE = 32_000;

    static {
        // Otherwise Java2D would connect to whatever DISPLAY names, or compete with SWT for it.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    private Raster() {}

    /** Fails in a user's words if text cannot be measured. */
    public static void requireFonts() {
        try {
            new Font(Font.SANS_SERIF, Font.PLAIN, 1).getNumGlyphs();
        } catch (RuntimeException | LinkageError | InternalError e) {
            throw new NoFontsException(e);
        }
    }

    /** A new image, painted with smooth edges. */
    public static BufferedImage paint(int width, int height, double density, Consumer<Graphics2D> painter) {
        requireFonts();
        BufferedImage image = new BufferedImage(
                Math.max(1, (int) Math.round(width * density)),
                Math.max(1, (int) Math.round(height * density)),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        try {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            graphics.scale((double) image.getWidth() / width, (double) image.getHeight() / height);
            painter.accept(graphics);
        } finally {
            graphics.dispose();
        }
        return image;
    }

    /** Writes the picture at twice its size, or smaller where that would be too much for viewers. */
    public static void writePng(Picture picture, Path file) throws IOException {
        int width = picture.width();
        int height = picture.height();
        double most = Math.min(Math.sqrt(MAX_PNG_PIXELS / width / height), MAX_PNG_SIDE / Math.max(width, height));
        BufferedImage image = picture.image(width, height, Math.min(2, most), Theme.LIGHT);
        AtomicFiles.writeBytes(file, out -> {
            try (MemoryCacheImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", png);
            }
        });
    }
}
