package org.synclab.charts.diagram;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.synclab.charts.Theme;
import org.synclab.charts.internal.Dash;
import org.synclab.charts.internal.Ink;
import org.synclab.charts.internal.Labels;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Shapes;
import org.synclab.charts.internal.Texts;
import org.synclab.charts.internal.Type;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;

/** Paints one frame. All its work is bounded by what fits in the frame. */
final class Painter {
    /** Where events are closer than this on average, only their density is shown. */
    private static final double MIN_SPACING = 2.5;

    private static final double LINE = 13;

    /** Captions reach this far from their events, so events just outside the frame count too. */
    private static final double REACH = 120;

    private final Frame frame;
    private final Diagram diagram;
    private final Events events;
    private final Theme theme;
    private final Pen pen;
    private final Labels labels = new Labels();
    private final List<Hit> hits = new ArrayList<>();

    Painter(Frame frame, Pen pen) {
        this.frame = frame;
        this.pen = pen;
        diagram = frame.diagram();
        events = diagram.trace().events();
        theme = frame.theme();
    }

    List<Hit> paint() {
        Backdrop backdrop = new Backdrop(frame, pen);
        backdrop.drawBehind();
        int from = Search.first(diagram.shownCount(), index -> frame.x(diagram.shown(index)) >= frame.left() - REACH);
        int to = Search.first(diagram.shownCount(), index -> frame.x(diagram.shown(index)) > frame.right() + REACH);
        int[] inView = new int[0];
        boolean crowded = to - from > (frame.right() + 2 * REACH) / MIN_SPACING;
        if (crowded) {
            overview(from, to);
        } else {
            inView = IntStream.range(from, to).map(diagram::shown).toArray();
            details(inView, to < diagram.shownCount() ? diagram.shown(to) : diagram.end());
        }
        selection();
        frame.margin().draw(frame, pen, hits);
        banners(inView, backdrop.cycleX());
        backdrop.drawAround();
        if (crowded || diagram.shownCount() == 0 && frame.offers().isEmpty()) {
            notice(
                    crowded
                            ? Texts.number(to - from) + " events in view: zoom in to see each one"
                            : events.isEmpty() ? "Nothing has happened yet" : "The filters hide every event");
        }
        hits.removeIf(hit -> hit.area().getMaxX() < frame.left() || hit.area().getMinY() > frame.bottom());
        return hits;
    }

    private void details(int[] inView, int after) {
        ArrowPainter arrows = new ArrowPainter(frame, pen, diagram.arrows().touching(inView, after));
        arrows.drawLines();
        diagram.cuts().draw(frame, pen, inView.length == 0 ? after : inView[0], after);
        int[] onRows = IntStream.of(inView)
                .filter(event -> !Captions.isGlobal(events.kind(event)) && isInRows(frame.y(event)))
                .toArray();
        for (int event : onRows) {
            double x = frame.x(event);
            double y = frame.y(event);
            if (frame.emphasis().isFound(event)) {
                pen.outlined(Shapes.around(x, y, 17, 17), theme.tint(theme.waiting(), 0.55), new Ink(theme.text(), 1));
            }
            if (diagram.positions().isRaised(event) && events.kind(event).isCausal()) {
                pen.box(x - 0.5, y - 21, 1, 21, theme.tint(theme.muted(), 0.6));
            }
            Symbols.mark(pen, events.kind(event), diagram.noteIndex(events.name(event)), x, y, theme);
            hits.add(new Hit(Shapes.around(x, y, 22, 24), false, event));
            if (!events.kind(event).isCausal()) {
                labels.block(Shapes.around(x, y, 10, 10));
            }
        }
        IntStream.of(onRows).forEach(this::caption);
        IntStream.of(onRows).forEach(this::clock);
        arrows.drawLabels(labels, hits);
        arrows.drawHeads();
    }

    private boolean isInRows(double y) {
        return y > frame.top() - 20 && y < frame.bottom() + 40;
    }

    private void caption(int event) {
        String text = Captions.of(diagram.trace(), event);
        if (text.isEmpty()) {
            return;
        }
        EventKind kind = events.kind(event);
        boolean strong = kind == EventKind.ENTER || kind == EventKind.CRASH || kind == EventKind.NOTE;
        Type type = (strong ? Captions.STRONG : Captions.LABEL)
                .in(Symbols.color(kind, diagram.noteIndex(events.name(event)), theme));
        double x = frame.x(event);
        double y = frame.y(event);
        double width = type.width(text) + 2;
        double low = y - 15;
        double high = low - LINE;
        List<Rectangle2D> places = kind.isCausal()
                ? List.of(
                        Shapes.around(x, diagram.positions().isRaised(event) ? high : low, width, LINE),
                        Shapes.around(x, diagram.positions().isRaised(event) ? low : high, width, LINE))
                : List.of(
                        Shapes.around(x + 7 + width / 2, y, width, LINE),
                        Shapes.around(x - 7 - width / 2, y, width, LINE));
        for (Rectangle2D place : places) {
            if (labels.claim(place)) {

                write(pen, text, place, type, theme);
                hits.add(new Hit(place, false, event));
                return;
            }
        }
    }

    private void clock(int event) {
        String text = diagram.clock(event);
        Rectangle2D place = Shapes.around(frame.x(event), frame.y(event) + 14, Captions.CLOCK.width(text) + 3, 10);
        if (!text.isEmpty() && labels.claim(place)) {
            write(pen, text, place, Captions.CLOCK.in(theme.muted()), theme);
        }
    }

    /** Writes a label on a veil, so that lines behind it do not cross it out. */
    static void write(Pen pen, String text, Rectangle2D place, Type type, Theme theme) {
        pen.box(place.getX(), place.getY(), place.getWidth(), place.getHeight(), theme.background() & 0xC8FFFFFF);
        pen.text(text, place.getCenterX(), place.getCenterY(), Pen.Anchor.MIDDLE, type);
    }

    /** A tick for a sample of the events. */
    private void overview(int from, int to) {
        int samples = (int) Math.min(to - from, frame.right());
        for (int sample = 0; sample < samples; sample++) {
            // The jitter keeps a run that repeats from showing only some of its lifelines.
            double at = (sample + sample * 0.618034 % 1) / samples;
            int event = diagram.shown(from + (int) (at * (to - from)));
            if (events.kind(event).isCausal() && isInRows(frame.y(event))) {
                pen.box(frame.x(event), frame.y(event) - 16, 1, 7, theme.muted());
                hits.add(new Hit(Shapes.around(frame.x(event), frame.y(event), 8, 40), false, event));
            }
        }
    }

    private void selection() {
        int event = frame.emphasis().selected();
        if (event != Event.NONE && frame.x(event) == frame.near(frame.x(event))) {
            double x = frame.x(event);
            pen.box(x - 0.5, Frame.RULER, 1, frame.bottom() - Frame.RULER, theme.accent() & 0x70FFFFFF);
            if (diagram.shows(event)) {
                pen.draw(Shapes.circle(x, frame.y(event), 8.5), new Ink(theme.accent(), 2.5));
            }
        }
    }

    /** What concerns everybody: a line across all rows, and its words in a strip above them. */
    private void banners(int[] inView, double cycleX) {
        pen.box(0, Frame.RULER, frame.right(), frame.top() - Frame.RULER, theme.background());
        Labels strip = new Labels();
        Ending.Cycle cycle = diagram.trace().ending().cycle();
        if (cycle != null && cycleX < frame.right()) {
            banner(
                    strip,
                    "from here on it repeats for ever"
                            + (cycle.starves() ? ", and " + cycle.starving() + " starves" : ""),
                    Math.max(cycleX, frame.left()),
                    theme.danger());
        }
        for (int i = inView.length - 1; i >= 0; i--) {
            int event = inView[i];
            EventKind kind = events.kind(event);
            double x = frame.x(event);
            if (Captions.isGlobal(kind) && x >= frame.left() && x <= frame.right()) {
                boolean violation = kind == EventKind.VIOLATION;
                int color = violation ? theme.danger() : theme.text();
                pen.line(
                        x,
                        Frame.RULER + 18,
                        x,
                        frame.bottom(),
                        violation ? new Ink(color, 2) : new Ink(color, 1, Dash.DASHED));
                hits.add(new Hit(
                        new Rectangle2D.Double(x - 5, Frame.RULER, 10, frame.bottom() - Frame.RULER), false, event));
                String text = diagram.trace().describe(event);
                if (!banner(strip, text, x, color)) {
                    banner(strip, events.name(event), x - Captions.STRONG.width(events.name(event)), color);
                }
            }
        }
    }

    private boolean banner(Labels strip, String whole, double x, int color) {
        String text = Captions.STRONG.fit(whole, Math.min(520, frame.right() - frame.left() - 20));
        double width = Captions.STRONG.width(text) + 12;
        double left = Math.max(frame.left(), Math.min(x - 1, frame.right() - width - 4));
        Rectangle2D place = new Rectangle2D.Double(left, Frame.RULER + 2, width, 17);
        boolean free = strip.claim(place);
        if (free) {
            pen.fill(Shapes.rounded(place, 3), color);
            pen.text(
                    text,
                    place.getCenterX(),
                    place.getCenterY(),
                    Pen.Anchor.MIDDLE,
                    Captions.STRONG.in(theme.background()));
        }
        return free;
    }

    private void notice(String text) {
        double x = (frame.left() + frame.right()) / 2;
        Rectangle2D place = Shapes.around(x, frame.top() + 12, Captions.LABEL.width(text) + 20, 20);
        pen.outlined(Shapes.rounded(place, 10), theme.background(), new Ink(theme.grid(), 1));
        pen.text(text, x, place.getCenterY(), Pen.Anchor.MIDDLE, Captions.LABEL.in(theme.text()));
    }
}
