package org.synclab.charts.internal;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.util.HashMap;
import java.util.Map;

/** Draws for the screen and for PNG. */
public final class AwtPen implements Pen {
    private final Graphics2D graphics;
    private final Map<Type, Font> fonts = new HashMap<>();

    /** Draws on those graphics. */
    public AwtPen(Graphics2D graphics) {
        this.graphics = graphics;
    }

    @Override
    public void fill(Shape shape, int color) {
        graphics.setColor(new Color(color, true));
        graphics.fill(shape);
    }

    @Override
    public void box(double x, double y, double width, double height, int color) {
        // Smoothing would make large areas several times slower, and their edges blurred.
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        Pen.super.box(x, y, width, height, color);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    @Override
    public void draw(Shape shape, Ink ink) {
        graphics.setColor(new Color(ink.color(), true));
        graphics.setStroke(ink.dash().stroke(ink.width()));
        graphics.draw(shape);
    }

    @Override
    public void text(String text, double x, double y, Anchor anchor, Type type) {
        Font font = fonts.computeIfAbsent(
                type,
                key -> new Font(Font.SANS_SERIF, key.bold() ? Font.BOLD : Font.PLAIN, 1)
                        .deriveFont((float) key.size()));
        String line = Texts.line(text);
        double shift = anchor == Anchor.START
                ? 0
                : font.getStringBounds(line, graphics.getFontRenderContext()).getWidth() * anchor.ordinal() / 2;
        graphics.setFont(font);
        graphics.setColor(new Color(type.color(), true));
        graphics.drawString(line, (float) (x - shift), (float) (y + type.size() * 0.35));
    }
}
