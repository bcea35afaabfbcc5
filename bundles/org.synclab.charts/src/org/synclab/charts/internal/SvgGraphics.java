package org.synclab.charts.internal;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import org.apache.xmlgraphics.java2d.AbstractGraphics2D;
import org.apache.xmlgraphics.java2d.GraphicContext;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Hands what JFreeChart draws to an {@link SvgPen}: shapes and text, in plain colours. */
@NonNullByDefault({})
final class SvgGraphics extends AbstractGraphics2D {
    private final SvgPen pen;
    private final Graphics2D ruler = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();

    SvgGraphics(SvgPen pen) {
        super(false);
        this.pen = pen;
        gc = new GraphicContext();
        // Viewers scale the picture, so text must not be measured in whole pixels.
        setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        ruler.setRenderingHints(getRenderingHints());
    }

    private SvgGraphics(SvgGraphics original) {
        super(original);
        pen = original.pen;
        ruler.setRenderingHints(getRenderingHints());
    }

    @Override
    public void fill(Shape shape) {
        pen.fill(getTransform().createTransformedShape(shape), color());
    }

    @Override
    public void draw(Shape shape) {
        BasicStroke stroke = (BasicStroke) getStroke();
        pen.draw(
                getTransform().createTransformedShape(shape), new Ink(color(), stroke.getLineWidth(), Dash.of(stroke)));
    }

    @Override
    public void drawString(String text, float x, float y) {
        AffineTransform place = getTransform();
        place.translate(x, y);
        pen.measuredText(
                text,
                place.getTranslateX(),
                place.getTranslateY(),
                Math.toDegrees(Math.atan2(place.getShearY(), place.getScaleX())),
                getFont().getStringBounds(text, ruler.getFontRenderContext()).getWidth(),
                new Type(getFont().getSize2D(), getFont().isBold(), color()));
    }

    private int color() {
        Color color = (Color) getPaint();
        int alpha = Math.round(color.getAlpha() * ((AlphaComposite) getComposite()).getAlpha());
        return alpha << 24 | color.getRGB() & 0xFFFFFF;
    }

    @Override
    public FontMetrics getFontMetrics(Font font) {
        return ruler.getFontMetrics(font);
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        return ruler.getDeviceConfiguration();
    }

    @Override
    public Graphics create() {
        return new SvgGraphics(this);
    }

    @Override
    public void dispose() {
        ruler.dispose();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        throw noPixels();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        throw noPixels();
    }

    @Override
    public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
        throw noPixels();
    }

    @Override
    public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
        throw noPixels();
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        throw noPixels();
    }

    @Override
    public void setXORMode(Color color) {
        throw noPixels();
    }

    private static UnsupportedOperationException noPixels() {
        return new UnsupportedOperationException("a chart has only shapes and text");
    }
}
