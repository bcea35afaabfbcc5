package org.synclab.ui.views.widgets;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** A canvas that shows an image which was painted off the UI thread, at the screen's density and the window's scale. */
public abstract class Surface extends Canvas {
    private final Latest painter = new Latest(this);
    private @Nullable Image image;

    private int zoom = 100;

    /** Repaints when its size, the theme or the scale changes. */
    protected Surface(Composite parent, int style) {
        super(parent, style | SWT.DOUBLE_BUFFERED);
        addListener(SWT.Resize, event -> repaint());
        addListener(SWT.Dispose, event -> show(null));
        addPaintListener(event -> {
            if (zoom != getMonitor().getZoom()) {
                zoom = getMonitor().getZoom();
                repaint();
            }
            event.gc.setBackground(Look.color(Look.theme().background()));
            event.gc.fillRectangle(getClientArea());
            if (image != null) {
                event.gc.drawImage(image, 0, 0);
            }
        });
        Look.onChange(this, this::repaint);
    }

    /** Has the picture painted again, through {@link #render}. */
    protected abstract void repaint();

    /** The screen's pixels to each of SWT's points. */
    protected final double density() {
        return zoom / 100.0;
    }

    /** Paints in the background, then shows the result's image and hands the result over. */
    protected final <T> void render(Supplier<T> paint, Function<T, BufferedImage> imageOf, Consumer<T> shown) {
        int paintedZoom = zoom;
        painter.submit(
                () -> {
                    T result = paint.get();
                    return Map.entry(result, pixels(imageOf.apply(result)));
                },
                done -> {
                    ImageData data = done.getValue();
                    ImageDataProvider provider = wanted -> wanted == paintedZoom
                            ? data
                            : data.scaledTo(
                                    Math.max(1, data.width * wanted / paintedZoom),
                                    Math.max(1, data.height * wanted / paintedZoom));
                    show(new Image(getDisplay(), provider));
                    redraw();
                    shown.accept(done.getKey());
                });
    }

    private void show(@Nullable Image next) {
        if (image != null) {
            image.dispose();
        }
        image = next;
    }

    private static ImageData pixels(BufferedImage image) {
        int[] rgb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        ByteBuffer bytes = ByteBuffer.allocate(rgb.length * Integer.BYTES);
        bytes.asIntBuffer().put(rgb);
        return new ImageData(
                image.getWidth(), image.getHeight(), 32, new PaletteData(0xFF0000, 0xFF00, 0xFF), 4, bytes.array());
    }
}
