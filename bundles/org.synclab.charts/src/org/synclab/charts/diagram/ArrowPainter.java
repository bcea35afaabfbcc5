package org.synclab.charts.diagram;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.Theme;
import org.synclab.charts.internal.Ink;
import org.synclab.charts.internal.Labels;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Shapes;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;

/** Paints the arrows of one frame, and labels those of messages where there is room. */
final class ArrowPainter {
    private static final double HEAD = 8;

    /** With fewer square pixels to each arrow, such labels would hide more than they tell. */
    private static final double ROOM_FOR_TYPES = 3500;

    private static final double ROOM_FOR_VALUES = 9000;

    private final Frame frame;
    private final Diagram diagram;
    private final Events events;
    private final Theme theme;
    private final Pen pen;
    private final List<Course> courses = new ArrayList<>();

    private final List<Runnable> heads = new ArrayList<>();

    private record Course(Arrows.Arrow arrow, double x1, double y1, double x2, double y2) {
        double xAt(double share) {
            return x1 + (x2 - x1) * share;
        }

        double yAt(double share) {
            return y1 + (y2 - y1) * share;
        }

        /** The share of the way at which it passes x. */
        double shareAt(double x) {
            return Math.clamp((x - x1) / Math.max(1e-9, x2 - x1), 0, 1);
        }
    }

    ArrowPainter(Frame frame, Pen pen, Set<Arrows.Arrow> arrows) {
        this.frame = frame;
        this.pen = pen;
        diagram = frame.diagram();
        events = diagram.trace().events();
        theme = frame.theme();
        for (Arrows.Arrow arrow : arrows) {
            double y1 = frame.y(arrow.from());
            boolean flying = arrow.to() == Event.NONE;
            double y2 = flying ? frame.lifelineY(events.peer(arrow.from())) : frame.y(arrow.to());
            y2 += flying ? Math.signum(y1 - y2) * 18 : 0;
            if (Math.max(y1, y2) > frame.top() - 30 && Math.min(y1, y2) < frame.bottom()) {
                courses.add(
                        new Course(arrow, frame.x(arrow.from()), y1, flying ? frame.endX() : frame.x(arrow.to()), y2));
            }
        }
    }

    void drawLines() {
        for (Course course : courses) {
            Ink ink = ink(course.arrow());
            if (course.y1() == course.y2()) {
                loop(course, ink);
            } else {
                straight(course, ink);
            }
        }
    }

    /** The heads come last, so that no label's veil hides where an arrow ends. */
    void drawHeads() {
        heads.forEach(Runnable::run);
    }

    private Ink ink(Arrows.Arrow arrow) {
        Ink ink = events.kind(arrow.from()) == EventKind.SEND
                ? Symbols.message(diagram.typeIndex(events.name(arrow.from())), theme)
                : Symbols.link(events.kind(arrow.to()), theme);
        if (isSelected(arrow)) {
            return new Ink(ink.color(), 3, ink.dash());
        }
        boolean faint = arrow.to() == Event.NONE || events.kind(arrow.to()) == EventKind.DUPLICATE;
        return faint ? new Ink(theme.tint(ink.color(), 0.6), 1, ink.dash()) : ink;
    }

    private boolean isSelected(Arrows.Arrow arrow) {
        int selected = frame.emphasis().selected();
        return selected != Event.NONE && (selected == arrow.from() || selected == arrow.to());
    }

    private void straight(Course course, Ink ink) {
        double dx = course.x2() - course.x1();
        double dy = course.y2() - course.y1();
        double length = Math.hypot(dx, dy);
        int effect = course.arrow().to();
        boolean arrives = effect != Event.NONE && events.kind(effect).isCausal();
        double from = course.shareAt(frame.left() - 20);
        double to = Math.min(course.shareAt(frame.right() + 20), arrives ? 1 - (HEAD + 2) / length : 1);
        if (from < to) {
            pen.line(course.xAt(from), course.yAt(from), course.xAt(to), course.yAt(to), ink);
        }
        if (course.x2() > frame.right() + 20) {
            return;
        }
        if (arrives) {
            heads.add(() ->
                    pen.arrowHead(course.xAt(1 - 4 / length), course.yAt(1 - 4 / length), dx, dy, HEAD, ink.color()));
        } else if (effect == Event.NONE) {
            Symbols.pending(pen, course.x2(), course.y2(), ink.color(), theme);
        }
    }

    /** An arrow back to its own lifeline runs under it. */
    private void loop(Course course, Ink ink) {
        double x1 = Math.max(course.x1(), frame.left() - 60);
        double x2 = Math.min(course.x2(), frame.right() + 60);
        double y = course.y1();
        double bend = Math.min(16, (x2 - x1) / 2);
        if (x2 > x1) {
            Path2D path = new Path2D.Double();
            path.moveTo(x1, y);
            path.quadTo(x1 + bend / 2, y + 22, x1 + bend, y + 22);
            path.lineTo(x2 - bend, y + 22);
            path.quadTo(x2 - bend / 2, y + 22, x2 - 2, y + 8);
            pen.draw(path, ink);
            heads.add(() -> pen.arrowHead(x2 - 1, y + 3, 1, -3, HEAD - 1, ink.color()));
        }
    }

    /** The room decides for all messages alike whether a label has their fields, or only their type. */
    void drawLabels(Labels labels, List<Hit> hits) {
        long across = courses.stream()
                .filter(course -> course.x2() >= frame.left() && course.x1() <= frame.right())
                .count();
        double room = (frame.right() - frame.left()) * (frame.bottom() - frame.top()) / Math.max(1, across);
        List<Course> messages = courses.stream()
                .filter(course -> room > ROOM_FOR_TYPES || isSelected(course.arrow()))
                .filter(course -> events.kind(course.arrow().from()) == EventKind.SEND && course.y1() != course.y2())
                .filter(course -> course.arrow().to() == Event.NONE
                        || events.kind(course.arrow().to()) != EventKind.DUPLICATE)
                .sorted(Comparator.comparing(course -> !isSelected(course.arrow())))
                .toList();
        for (Course course : messages) {
            int send = course.arrow().from();
            String text = room > ROOM_FOR_VALUES
                    ? diagram.labels().full(send)
                    : diagram.labels().brief(send);
            if (place(course, text, labels) instanceof Rectangle2D place) {
                Painter.write(
                        pen, text, place, Captions.LABEL.in(theme.series(diagram.typeIndex(events.name(send)))), theme);
                hits.add(new Hit(place, false, send));
            }
        }
    }

    /** The free place near the middle of the arrow's first gap between lifelines, or of a later gap. */
    private @Nullable Rectangle2D place(Course course, String text, Labels labels) {
        double width = Captions.LABEL.width(text) + 4;
        double rise = Math.abs(course.y2() - course.y1());
        double row = frame.rowHeight();
        for (int gap = 0; gap < Math.min(4, rise / row); gap++) {
            for (double offset : new double[] {0, -14, 14, -28, 28}) {
                double distance = Math.clamp(row / 2 + offset, 16, row - 16);
                double share = (gap * row + distance) / rise;
                // Near an edge it moves in, as long as it still covers its arrow.
                double x = Math.max(frame.left() + width / 2, Math.min(course.xAt(share), frame.right() - width / 2));
                Rectangle2D place = Shapes.around(x, course.yAt(share), width, 13);
                if (share < 0.92 && Math.abs(x - course.xAt(share)) < width / 2 && labels.claim(place)) {
                    return place;
                }
            }
        }
        return null;
    }
}
