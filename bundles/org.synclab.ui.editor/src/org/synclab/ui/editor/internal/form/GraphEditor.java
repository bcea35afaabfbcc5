package org.synclab.ui.editor.internal.form;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.synclab.ui.editor.internal.text.Palette;
import org.synclab.ui.editor.internal.text.TextInk;

/** The sites on a circle. Dragging from one to another, or choosing one and then the other, adds or removes their edge. */
final class GraphEditor {
    /** The most sites that fit. */
    static final int LARGEST = 24;

    private static final int NODE = 13;
    private static final int ARROW = 9;

    private final Canvas canvas;
    private final Consumer<Graph.Edge> toggler;
    private Graph graph = new Graph(0, "");

    /** The first end of the edge that is being made, or 0. */
    private int chosen;

    /** Where the keyboard is. */
    private int current = 1;

    private @Nullable Point pointer;

    GraphEditor(Composite parent, int sites, Consumer<Graph.Edge> toggler) {
        this.toggler = toggler;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        int side = Math.max(190, 12 * sites + 40);
        GridDataFactory.swtDefaults().hint(side, side).applyTo(canvas);
        canvas.getAccessible()
                .addAccessibleListener(
                        AccessibleListener.getNameAdapter(event -> event.result = "The graph of the sites"));
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, event -> {
            if (event.button == 1) {
                choose(siteAt(event));
            }
        });
        canvas.addListener(SWT.MouseUp, event -> {
            int site = siteAt(event);
            if (event.button == 1 && chosen != 0 && site != 0 && site != chosen) {
                choose(site);
            }
        });
        canvas.addListener(SWT.MouseMove, event -> {
            pointer = new Point(event.x, event.y);
            if (chosen != 0) {
                canvas.redraw();
            }
        });
        canvas.addListener(SWT.KeyDown, this::press);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> choose(0));
    }

    void show(Graph shown) {
        graph = shown;
        canvas.redraw();
    }

    private void press(Event key) {
        pointer = null;
        switch (key.keyCode) {
            case SWT.ARROW_RIGHT, SWT.ARROW_DOWN -> current = current % graph.sites() + 1;
            case SWT.ARROW_LEFT, SWT.ARROW_UP -> current = current == 1 ? graph.sites() : current - 1;
            case ' ', SWT.CR -> choose(current);
            case SWT.ESC -> choose(0);
            default -> {
                // Nothing else edits the graph.
            }
        }
        canvas.redraw();
    }

    private void choose(int site) {
        int first = chosen;
        chosen = first == 0 ? site : 0;
        current = site == 0 ? current : site;
        canvas.redraw();
        if (first != 0 && site != 0 && site != first) {
            toggler.accept(Graph.Edge.between(first, site));
        }
    }

    private int siteAt(Event mouse) {
        return IntStream.rangeClosed(1, graph.sites())
                .filter(site -> Math.hypot(centre(site).x - mouse.x, centre(site).y - mouse.y) <= NODE + 3)
                .findFirst()
                .orElse(0);
    }

    /** Site 1 is at the top, and the others follow clockwise. */
    private Point centre(int site) {
        double half = canvas.getSize().y / 2.0;
        double angle = 2 * Math.PI * (site - 1) / graph.sites();
        double radius = half - NODE - 4;
        return new Point(
                (int) Math.round(half + radius * Math.sin(angle)), (int) Math.round(half - radius * Math.cos(angle)));
    }

    private void paint(GC gc) {
        gc.setAntialias(SWT.ON);
        Color accent = Palette.colour(TextInk.KEYWORD);
        gc.setForeground(Palette.colour(TextInk.COMMENT));
        for (int from = 1; from <= graph.sites(); from++) {
            for (int to = 1; to <= graph.sites(); to++) {
                boolean back = graph.links(to, from);
                if (graph.links(from, to) && (from < to || !back)) {
                    link(gc, centre(from), centre(to), !back);
                }
            }
        }
        if (chosen != 0 && pointer instanceof Point end) {
            gc.setForeground(accent);
            link(gc, centre(chosen), end, false);
        }
        for (int site = 1; site <= graph.sites(); site++) {
            Point at = centre(site);
            gc.setForeground(site == chosen ? accent : canvas.getForeground());
            gc.setLineWidth(site == chosen || site == current && canvas.isFocusControl() ? 3 : 1);
            gc.fillOval(at.x - NODE, at.y - NODE, 2 * NODE, 2 * NODE);
            gc.drawOval(at.x - NODE, at.y - NODE, 2 * NODE, 2 * NODE);
            String number = Integer.toString(site);
            Point size = gc.textExtent(number);
            gc.drawText(number, at.x - size.x / 2, at.y - size.y / 2, true);
        }
    }

    private static void link(GC gc, Point from, Point to, boolean oneWay) {
        gc.setLineWidth(2);
        gc.drawLine(from.x, from.y, to.x, to.y);
        if (oneWay) {
            double back = Math.atan2(from.y - to.y, from.x - to.x);
            int x = to.x + (int) Math.round(NODE * Math.cos(back));
            int y = to.y + (int) Math.round(NODE * Math.sin(back));
            for (double barb : new double[] {back - 0.45, back + 0.45}) {
                gc.drawLine(
                        x,
                        y,
                        x + (int) Math.round(ARROW * Math.cos(barb)),
                        y + (int) Math.round(ARROW * Math.sin(barb)));
            }
        }
    }
}
