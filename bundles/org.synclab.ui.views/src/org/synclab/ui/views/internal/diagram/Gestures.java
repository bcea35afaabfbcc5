package org.synclab.ui.views.internal.diagram;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.synclab.charts.diagram.Diagram;
import org.synclab.charts.diagram.Frame;
import org.synclab.charts.diagram.Hit;
import org.synclab.trace.Trace;
import org.synclab.ui.views.OfferedStep;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Look;

/** What the mouse and the keys do in the diagram. */
final class Gestures {
    private static final double ZOOM_STEP = 1.25;
    private static final int DRAG_THRESHOLD = 4;

    private final DiagramCanvas canvas;
    private final RunService runs;
    private final Latest tips;
    private @Nullable Point held;
    private boolean dragged;
    private Optional<Hit> hovered = Optional.empty();

    Gestures(RunService runs, DiagramCanvas canvas, Runnable find) {
        this.runs = runs;
        this.canvas = canvas;
        tips = new Latest(canvas);
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseMove, this::glide);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(SWT.MouseExit, event -> leave());
        canvas.addListener(SWT.FocusOut, event -> leave());
        canvas.addListener(SWT.MouseVerticalWheel, this::wheel);
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.character == '/' || event.keyCode == 'f' && event.stateMask == SWT.MOD1) {
                find.run();
            } else {
                key(event);
            }
        });
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    }

    /** The picture is a moment behind, and what it shows of another run must select nothing in this one. */
    private boolean isCurrent(@Nullable Diagram diagram) {
        return diagram != null
                && runs.trace()
                        .map(Trace::origin)
                        .equals(Optional.of(diagram.trace().origin()));
    }

    private Optional<Hit> hit(Event event) {
        return isCurrent(canvas.painted().diagram())
                ? Hit.at(canvas.painted().hits(), event.x / Look.scale(), event.y / Look.scale())
                : Optional.empty();
    }

    private void press(Event event) {
        canvas.setFocus();
        dragged = false;
        if (event.button == 3) {
            hit(event).filter(hit -> !hit.isOffer()).ifPresent(hit -> runs.select(hit.index()));
        } else {
            held = new Point(event.x, event.y);
        }
    }

    private void glide(Event event) {
        Point from = held;
        if (from != null && (dragged || Math.abs(event.x - from.x) + Math.abs(event.y - from.y) > DRAG_THRESHOLD)) {
            dragged = true;
            held = new Point(event.x, event.y);
            canvas.setCursor(canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEALL));
            canvas.scroll((from.x - event.x) / Look.scale(), (from.y - event.y) / Look.scale());
            return;
        }
        Optional<Hit> hit = hit(event);
        canvas.setCursor(hit.isPresent() ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
        if (!hit.equals(hovered) || hit.isPresent() && canvas.getToolTipText() == null) {
            hovered = hit;
            DiagramCanvas.Painted painted = canvas.painted();
            tips.submit(
                    () -> hit.map(over -> tip(painted, over)).orElse(""),
                    tip -> canvas.setToolTipText(
                            hit.equals(hovered) && isCurrent(painted.diagram()) ? Look.plain(tip) : null));
        }
    }

    private void leave() {
        hovered = Optional.empty();
        canvas.dropTip();
    }

    private static String tip(DiagramCanvas.Painted painted, Hit hit) {
        Diagram diagram = painted.diagram();
        return hit.isOffer()
                ? "Take this step: " + painted.moves().get(hit.index()).label()
                : diagram == null ? "" : diagram.explain(hit.index());
    }

    private void release(Event event) {
        boolean click = held != null && !dragged && event.button == 1;
        held = null;
        canvas.setCursor(null);
        if (!click) {
            return;
        }
        Optional<Hit> hit = hit(event);
        List<OfferedStep> moves = canvas.painted().moves();
        if (hit.filter(Hit::isOffer).isEmpty()) {
            runs.select(hit.map(Hit::index).orElse(-1));
        } else if (moves == runs.moves()) {
            // Otherwise the picture is a moment behind, and its buttons are for a state that is gone.
            moves.get(hit.get().index()).take().run();
            leave();
        }
    }

    private void wheel(Event event) {
        event.doit = false;
        double distance = -event.count * 24;
        if ((event.stateMask & SWT.MOD1) != 0) {
            canvas.move(frame -> frame.zoomed(Math.pow(ZOOM_STEP, Math.signum(event.count)), event.x / Look.scale()));
        } else if ((event.stateMask & SWT.SHIFT) != 0
                || !canvas.getVerticalBar().getVisible()) {
            canvas.scroll(distance, 0);
        } else {
            canvas.scroll(0, distance / 2);
        }
    }

    private void key(Event event) {
        Diagram diagram = canvas.diagram().orElse(null);
        if (diagram == null || !isCurrent(diagram)) {
            return;
        }
        int size = diagram.trace().events().size();
        int selected = runs.selection() < size ? runs.selection() : -1;
        double page = canvas.getClientArea().width / Look.scale() * 0.7;
        switch (event.keyCode) {
            case SWT.ARROW_RIGHT -> select(diagram.next(selected < 0 ? canvas.firstEvent() - 1 : selected, 1));
            case SWT.ARROW_LEFT -> select(diagram.next(selected < 0 ? size : selected, -1));
            case SWT.ARROW_DOWN ->
                select(selected < 0 ? diagram.next(canvas.firstEvent() - 1, 1) : diagram.across(selected, 1));
            case SWT.ARROW_UP ->
                select(selected < 0 ? diagram.next(canvas.firstEvent() - 1, 1) : diagram.across(selected, -1));
            case SWT.HOME -> select(diagram.next(-1, 1));
            case SWT.END -> select(diagram.next(size, -1));
            case SWT.PAGE_DOWN -> canvas.scroll(page, 0);
            case SWT.PAGE_UP -> canvas.scroll(-page, 0);
            case SWT.ESC -> runs.select(-1);
            default -> {
                switch (event.character) {
                    case '+', '=' -> canvas.zoom(ZOOM_STEP);
                    case '-' -> canvas.zoom(1 / ZOOM_STEP);
                    case '0' -> canvas.move(Frame::fitted);
                    case '1' ->
                        canvas.move(frame -> frame.zoomed(1 / frame.viewport().zoom(), 0));
                    default -> {}
                }
            }
        }
        event.doit = false;
    }

    private void select(int event) {
        if (event >= 0) {
            runs.select(event);
        }
    }
}
