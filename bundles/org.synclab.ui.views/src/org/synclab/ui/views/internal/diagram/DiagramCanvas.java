package org.synclab.ui.views.internal.diagram;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;
import org.synclab.charts.diagram.Diagram;
import org.synclab.charts.diagram.Emphasis;
import org.synclab.charts.diagram.Frame;
import org.synclab.charts.diagram.Hit;
import org.synclab.charts.diagram.Offer;
import org.synclab.charts.diagram.Viewport;
import org.synclab.ui.views.OfferedStep;
import org.synclab.ui.views.widgets.Look;
import org.synclab.ui.views.widgets.Surface;

/** Shows a window on a diagram, and keeps track of where that window is. */
final class DiagramCanvas extends Surface {
    /** Scroll bars count in ints, and a zoomed diagram can be wider than that. */
    private static final int BAR_STEPS = 1_000_000;

    private @Nullable Diagram diagram;
    private Emphasis emphasis = Emphasis.NONE;
    private List<OfferedStep> moves = List.of();
    private Viewport viewport = new Viewport(0, 0, 1, 1, 1);
    private Anchor anchor = Anchor.FREE;
    private boolean zoomed;
    private Painted painted = new Painted(List.of(), List.of(), null);

    /** What the window keeps to when its size or the run changes, until the user moves it. */
    enum Anchor {
        FREE,
        START,
        END
    }

    /** What is on the screen, which may be a moment behind what has been asked for. */
    record Painted(
            List<Hit> hits,
            List<OfferedStep> moves,
            @Nullable Diagram diagram) {}

    DiagramCanvas(Composite parent) {
        super(parent, SWT.H_SCROLL | SWT.V_SCROLL);
        setScrollbarsMode(SWT.NONE);
        // GTK complains of bars that have no room, as before the first picture.
        getHorizontalBar().setVisible(false);
        getVerticalBar().setVisible(false);
        getHorizontalBar()
                .addListener(
                        SWT.Selection,
                        event -> move(frame -> viewport.at(
                                (double) getHorizontalBar().getSelection() / BAR_STEPS * frame.contentWidth(),
                                viewport.top())));
        getVerticalBar()
                .addListener(
                        SWT.Selection,
                        event -> move(frame -> viewport.at(
                                viewport.left(),
                                (double) getVerticalBar().getSelection() / BAR_STEPS * frame.contentHeight())));
    }

    Optional<Diagram> diagram() {
        return Optional.ofNullable(diagram);
    }

    Painted painted() {
        return painted;
    }

    /** Takes the tooltip down. It would describe another picture, and lie over what is to be clicked. */
    void dropTip() {
        setToolTipText(null);
    }

    /** Forgets the user's zoom, for another run. */
    void reset(Anchor start) {
        anchor = start;
        zoomed = false;
        viewport = new Viewport(0, 0, viewport.width(), viewport.height(), 1);
    }

    void show(Diagram next, Emphasis nextEmphasis, List<OfferedStep> nextMoves) {
        Diagram before = diagram;
        if (before != null
                && anchor != Anchor.END
                && !before.options().equals(next.options())
                && before.trace() == next.trace()) {
            int kept = frame(before).firstEvent();
            diagram = next;
            viewport = viewport.left() == 0 ? viewport : frame(next).beginningAt(kept);
        }
        diagram = next;
        emphasis = nextEmphasis;
        moves = nextMoves;
        repaint();
    }

    /** Keeps the end in view from now on, at a zoom that does not change as the run grows. */
    void followEnd() {
        anchor = Anchor.END;
        if (!zoomed) {
            zoomed = true;
            viewport = new Viewport(0, viewport.top(), viewport.width(), viewport.height(), 1);
        }
    }

    /** Whether the user has left the window alone. */
    boolean isAtStart() {
        return anchor == Anchor.START;
    }

    /** Moves the window. If that brings it to the end of a run, it stays there as the run grows. */
    void move(Function<Frame, Viewport> movement) {
        diagram().ifPresent(shown -> {
            Viewport before = viewport;
            viewport = movement.apply(frame(shown));
            zoomed |= viewport.zoom() != before.zoom();
            Frame frame = frame(shown);
            if (!frame.viewport().equals(before)) {
                anchor = Math.abs(frame.viewport().left()
                                        - Math.max(0, frame.atEnd().left()))
                                < 1
                        ? Anchor.END
                        : Anchor.FREE;
            }
            repaint();
        });
    }

    void scroll(double across, double down) {
        move(frame -> viewport.at(viewport.left() + across, viewport.top() + down));
    }

    void zoom(double factor) {
        move(frame -> frame.zoomed(factor, viewport.width() / 2.0));
    }

    int firstEvent() {
        return diagram().map(shown -> frame(shown).firstEvent()).orElse(0);
    }

    @Override
    protected void repaint() {
        Diagram shown = diagram;
        Rectangle area = getClientArea();
        if (shown == null || area.width < 8 || area.height < 8) {
            return;
        }
        double scale = Look.scale();
        viewport = viewport.sized((int) (area.width / scale), (int) (area.height / scale));
        if (!zoomed) {
            viewport = frame(shown).comfortable();
        }
        if (anchor == Anchor.END) {
            viewport = frame(shown).atEnd();
        }
        Frame frame = frame(shown);
        viewport = frame.viewport();
        double density = density() * scale;
        List<OfferedStep> offered = moves;
        render(() -> frame.render(density), Frame.Rendering::image, rendering -> {
            painted = new Painted(rendering.hits(), offered, shown);
            adjust(getHorizontalBar(), frame.viewport().left(), frame.viewport().width(), frame.contentWidth());
            adjust(getVerticalBar(), frame.viewport().top(), frame.viewport().height(), frame.contentHeight());
            // A bar that comes or goes changes the room without an event.
            if (!getClientArea().equals(area)) {
                repaint();
            }
        });
    }

    private static void adjust(ScrollBar bar, double offset, double visible, double whole) {
        int thumb = (int) Math.clamp(visible / whole * BAR_STEPS, 1, BAR_STEPS);
        bar.setValues(
                (int) Math.round(offset / whole * BAR_STEPS), 0, BAR_STEPS, thumb, Math.max(1, thumb / 10), thumb);
        bar.setVisible(whole > visible + 1);
    }

    private Frame frame(Diagram shown) {
        return new Frame(
                shown,
                viewport,
                emphasis,
                moves.stream().map(DiagramCanvas::offer).toList(),
                Look.theme());
    }

    /** The button stands at its actor's lifeline, so its label need not name the actor. */
    private static Offer offer(OfferedStep move) {
        String actor = move.choice().actor();
        String label = actor.isEmpty()
                ? move.label()
                : move.label()
                        .replaceFirst(" (to|at) " + Pattern.quote(actor) + "$|^" + Pattern.quote(actor) + ":? ", "");
        return new Offer(actor, label);
    }
}
