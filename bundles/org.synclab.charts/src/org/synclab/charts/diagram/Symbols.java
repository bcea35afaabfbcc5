package org.synclab.charts.diagram;

import org.synclab.charts.Theme;
import org.synclab.charts.internal.Dash;
import org.synclab.charts.internal.Ink;
import org.synclab.charts.internal.Legend;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Shapes;
import org.synclab.trace.EventKind;

/** How bars, events and arrows look, in the diagram and in its legend. */
final class Symbols {
    private Symbols() {}

    static void bar(Pen pen, Phases.Phase phase, double from, double to, double y, Theme theme) {
        double width = Math.max(2, to - from);
        switch (phase) {
            case ABSENT -> {}
            case RUNNING -> pen.box(from, y - 1, width, 2, theme.tint(theme.muted(), 0.5));
            case DOWN -> pen.line(from, y, to, y, new Ink(theme.danger(), 1.5, Dash.DOTTED));
            case INSIDE -> pen.box(from, y - 7, width, 14, theme.tint(theme.inside(), 0.8));
            case WAITING, WAITING_INSIDE -> {
                if (phase == Phases.Phase.WAITING_INSIDE) {
                    bar(pen, Phases.Phase.INSIDE, from, to, y, theme);
                }
                pen.box(from, y - 4, width, 8, theme.waiting());
                pen.box(from + 1, y - 3, width - 2, 6, theme.tint(theme.waiting(), 0.25));
            }
        }
    }

    /** The colour of an event's mark and caption. */
    static int color(EventKind kind, int noteIndex, Theme theme) {
        return switch (kind) {
            case LOSE, CRASH, DUPLICATE -> theme.danger();
            case NOTE -> theme.series(noteIndex + 2);
            case PRINT, SLEEP, END, MISS -> theme.muted();
            default -> theme.text();
        };
    }

    static void mark(Pen pen, EventKind kind, int noteIndex, double x, double y, Theme theme) {
        int color = color(kind, noteIndex, theme);
        Ink ink = new Ink(color, 1.4);
        switch (kind) {
            case LOSE -> pen.draw(Shapes.cross(x, y, 4.5), new Ink(color, 2));
            case CRASH -> pen.draw(Shapes.cross(x, y, 6.5), new Ink(color, 3));
            case DUPLICATE -> {
                pen.outlined(Shapes.circle(x - 2, y, 3.5), theme.background(), ink);
                pen.outlined(Shapes.circle(x + 2, y, 3.5), theme.background(), ink);
            }
            case TIMER -> {
                pen.outlined(Shapes.circle(x, y, 5.5), theme.background(), ink);
                pen.line(x, y + 0.5, x, y - 4, ink);
                pen.line(x, y, x + 3, y, ink);
            }
            case NOTE -> pen.outlined(Shapes.marker(noteIndex, x, y, 5), color, new Ink(theme.background(), 1));
            case RESTART -> pen.arrowHead(x + 6, y, 1, 0, 12, color);
            case STORE -> pen.outlined(Shapes.around(x, y, 8, 8), theme.background(), ink);
            case END -> pen.box(x - 1, y - 6, 2.5, 12, color);
            case RECEIVE, IN, READ, MISS -> pen.outlined(Shapes.circle(x, y, 3.2), theme.background(), ink);
            default -> pen.fill(Shapes.circle(x, y, 3.4), color);
        }
    }

    static Ink message(int typeIndex, Theme theme) {
        return new Ink(theme.series(typeIndex), 1.4, Dash.series(typeIndex));
    }

    /** The arrow that ends in an event which is no message. */
    static Ink link(EventKind effect, Theme theme) {
        return switch (effect) {
            case IN -> new Ink(theme.tint(theme.series(0), 0.75), 1.1);
            case READ -> new Ink(theme.tint(theme.series(3), 0.85), 1.1, Dash.DASHED);
            default -> new Ink(theme.tint(theme.muted(), 0.6), 1, Dash.DOTTED);
        };
    }

    static int past(Theme theme) {
        return theme.tint(theme.series(0), 0.22);
    }

    static int future(Theme theme) {
        return theme.tint(theme.series(3), 0.24);
    }

    static Legend legend(Diagram diagram, Emphasis emphasis, Theme theme) {
        Legend legend = new Legend();
        Phases phases = diagram.phases();
        boolean both = phases.occurs(Phases.Phase.WAITING_INSIDE);
        if (both || phases.occurs(Phases.Phase.WAITING)) {
            addBar(legend, "waiting", Phases.Phase.WAITING, theme);
        }
        if (both || phases.occurs(Phases.Phase.INSIDE)) {
            addBar(legend, diagram.trace().origin().medium().inside(), Phases.Phase.INSIDE, theme);
        }
        if (phases.occurs(Phases.Phase.DOWN)) {
            addBar(legend, "crashed", Phases.Phase.DOWN, theme);
        }
        for (String type : diagram.listed(diagram.messageTypes())) {
            legend.addArrow(type, message(diagram.typeIndex(type), theme));
        }
        if (diagram.arrows().anyInFlight()) {
            legend.add("still on its way", (pen, x, y) -> {
                pen.line(x - 13, y, x + 6, y, new Ink(theme.muted(), 1));
                pending(pen, x + 8, y, theme.muted(), theme);
            });
        }
        if (diagram.has(EventKind.IN)) {
            legend.addArrow("tuple taken", link(EventKind.IN, theme));
        }
        if (diagram.has(EventKind.READ)) {
            legend.addArrow("tuple read", link(EventKind.READ, theme));
        }
        if (diagram.has(EventKind.SPAWN) && !diagram.options().hiddenKinds().contains(EventKind.SPAWN)) {
            legend.addArrow("spawn", link(EventKind.START, theme));
        }
        if (!diagram.clock().equals(Clock.NONE)) {
            String sample = diagram.clock().equals(Clock.VECTOR) ? "[1,0]" : "1 2 3";
            legend.add(
                    diagram.clockLegend(),
                    (pen, x, y) -> pen.text(sample, x, y, Pen.Anchor.MIDDLE, Captions.CLOCK.in(theme.muted())));
        }
        if (emphasis.hasCausality()) {
            legend.add("causal past (left)", (pen, x, y) -> pen.box(x - 13, y - 6, 26, 12, past(theme)));
            legend.add("causal future (right)", (pen, x, y) -> pen.box(x - 13, y - 6, 26, 12, future(theme)));
        }
        return legend;
    }

    /** The tip of a message that has not arrived. */
    static void pending(Pen pen, double x, double y, int color, Theme theme) {
        pen.outlined(Shapes.around(x, y, 10, 7), theme.background(), new Ink(color, 1));
        pen.draw(Shapes.polygon(x - 5, y - 3.5, x, y + 0.5, x + 5, y - 3.5), new Ink(color, 1));
    }

    private static void addBar(Legend legend, String text, Phases.Phase phase, Theme theme) {
        legend.add(text, (pen, x, y) -> bar(pen, phase, x - 13, x + 13, y, theme));
    }
}
