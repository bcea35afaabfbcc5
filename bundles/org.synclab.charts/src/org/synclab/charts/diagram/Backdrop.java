package org.synclab.charts.diagram;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.synclab.charts.RunCharts;
import org.synclab.charts.Theme;
import org.synclab.charts.internal.Dash;
import org.synclab.charts.internal.Ink;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Texts;
import org.synclab.charts.internal.Type;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Trace;

/** What lies behind and around the events: bands, lifelines with their bars, the names and the ruler. */
final class Backdrop {
    private static final double SPACE_HEIGHT = 16;
    private static final double GRAIN = 4;

    private final Frame frame;
    private final Diagram diagram;
    private final Trace trace;
    private final Theme theme;
    private final Pen pen;
    private final Map<Double, Integer> eventsBeyond = new HashMap<>();

    Backdrop(Frame frame, Pen pen) {
        this.frame = frame;
        this.pen = pen;
        diagram = frame.diagram();
        trace = diagram.trace();
        theme = frame.theme();
    }

    @FunctionalInterface
    private interface Stretch {
        void draw(Phases.Phase phase, double from, double to);
    }

    void drawBehind() {
        pen.box(0, 0, frame.right(), frame.viewport().height(), theme.background());
        if (!trace.origin().medium().holdsTuples()) {
            stretches(0, (phase, from, to) -> {
                if (phase == Phases.Phase.DOWN) {
                    band(from, to, theme.tint(theme.muted(), 0.12));
                }
            });
        }
        if (cycleX() < frame.right()) {
            band(frame.near(cycleX()), frame.near(frame.endX()), theme.tint(theme.danger(), 0.07));
            pen.line(cycleX(), Frame.RULER, cycleX(), frame.bottom(), new Ink(theme.danger(), 1.2, Dash.DASHED));
        }
        frame.rows().forEach(row -> {
            int lifeline = diagram.lifelineAt(row);
            double y = frame.rowY(row);
            causality(lifeline, y);
            if (diagram.levels().isSpace(lifeline)) {
                space(lifeline, y);
            }
            stretches(lifeline, (phase, from, to) -> Symbols.bar(pen, phase, from, to, y, theme));
        });
    }

    /** Where the part that repeats for ever begins, or infinity. */
    double cycleX() {
        Ending.Cycle cycle = trace.ending().cycle();
        return cycle == null
                        || trace.eventsBefore(cycle.firstStep()) >= diagram.end()
                                && diagram.end() < trace.events().size()
                ? Double.POSITIVE_INFINITY
                : frame.x(trace.steps().firstEvent(cycle.firstStep())) - 10;
    }

    private void band(double from, double to, int color) {
        pen.box(from, Frame.RULER, to - from, frame.bottom() - Frame.RULER, color);
    }

    private void causality(int lifeline, double y) {
        Emphasis emphasis = frame.emphasis();
        if (emphasis.hasCausality() && emphasis.lastOfPast(lifeline) != Event.NONE) {
            double to = frame.near(frame.x(emphasis.lastOfPast(lifeline)));
            pen.box(frame.left(), y - 11, Math.max(0, to - frame.left()), 32, Symbols.past(theme));
        }
        if (emphasis.hasCausality() && emphasis.firstOfFuture(lifeline) < diagram.end()) {
            double from = frame.near(frame.x(emphasis.firstOfFuture(lifeline)));
            pen.box(from, y - 11, frame.near(frame.endX()) - from, 32, Symbols.future(theme));
        }
    }

    /** Visits the lifeline's phases that are in view, skipping those that are too short to see. */
    private void stretches(int lifeline, Stretch stretch) {
        Phases phases = diagram.phases();
        int count = phases.count(lifeline);
        boolean spawned = count > 0 && trace.events().kind(phases.start(lifeline, 0)) == EventKind.START;
        double end = frame.near(frame.endX());
        double from = frame.near(Double.NEGATIVE_INFINITY);
        Phases.Phase open = Phases.Phase.ABSENT;
        double openFrom = from;
        while (from < end) {
            int beyond = eventBeyond(from);
            int next = Search.first(count, index -> phases.start(lifeline, index) >= beyond);
            Phases.Phase phase = next == 0 && spawned ? Phases.Phase.ABSENT : phases.phase(lifeline, next - 1);
            if (phase != open) {
                stretch.draw(open, openFrom, from);
                open = phase;
                openFrom = from;
            }
            int change = next < count ? phases.start(lifeline, next) : diagram.end();
            double grid = (Math.floor(from / GRAIN) + 1) * GRAIN;
            from = change < eventBeyond(grid) ? grid : Math.max(grid, frame.x(change));
        }
        stretch.draw(open, openFrom, end);
    }

    /** In a crowded frame all lifelines ask at the same places, and a search among a million events misses the cache. */
    private int eventBeyond(double x) {
        return eventsBeyond.computeIfAbsent(x, at -> Search.first(diagram.end(), event -> frame.x(event) > at));
    }

    /** The number of tuples, as a level above the space's line. */
    private void space(int lifeline, double y) {
        int most = diagram.levels().most(lifeline);
        double end = frame.near(frame.endX());
        double from = frame.left();
        while (from < end && most > 0) {
            int next = eventBeyond(from);
            double to = Math.min(end, Math.max(from + GRAIN, frame.x(next)));
            double height = SPACE_HEIGHT * diagram.levels().after(lifeline, next - 1) / most;
            pen.box(from, y - height, to - from + 0.5, height, theme.tint(theme.series(0), 0.22));
            from = to;
        }
    }

    /** The column of names. */
    void drawNames() {
        pen.box(0, 0, frame.left(), frame.bottom(), theme.tint(theme.muted(), 0.06));
        pen.box(frame.left() - 1, 0, 1, frame.bottom(), theme.grid());
        frame.rows().forEach(row -> {
            int lifeline = diagram.lifelineAt(row);
            String name = Captions.NAME.fit(trace.lifelines().get(lifeline), frame.left() - 16);
            pen.text(name, frame.left() - 10, frame.rowY(row), Pen.Anchor.END, Captions.NAME.in(theme.text()));
            if (diagram.levels().isSpace(lifeline)) {
                String most = Captions.CLOCK.fit(
                        "holds up to " + Texts.number(diagram.levels().most(lifeline)), frame.left() - 12);
                pen.text(
                        most,
                        frame.left() - 10,
                        frame.rowY(row) + 14,
                        Pen.Anchor.END,
                        Captions.CLOCK.in(theme.muted()));
            }
        });
    }

    void drawAround() {
        drawNames();
        pen.box(0, 0, frame.right(), Frame.RULER, theme.tint(theme.muted(), 0.06));
        pen.box(0, Frame.RULER - 1, frame.right(), 1, theme.grid());
        Type type = Captions.CLOCK.in(theme.muted());
        pen.text(RunCharts.timeUnit(trace.origin()), frame.left() - 10, Frame.RULER / 2, Pen.Anchor.END, type);
        if (diagram.options().timeAxis()) {
            evenTicks();
        } else {
            eventTicks();
        }
        frame.legend().draw(pen, frame.right(), frame.viewport().height(), theme);
    }

    /** A tick at the first event of each time, where there is room for it. */
    private void eventTicks() {
        double free = frame.left() + 8;
        long last = -1;
        while (free < frame.right()) {
            double at = free;
            long before = last;
            int index = Search.first(
                    diagram.shownCount(),
                    i -> frame.x(diagram.shown(i)) >= at && trace.events().time(diagram.shown(i)) > before);
            if (index == diagram.shownCount()) {
                return;
            }
            last = trace.events().time(diagram.shown(index));
            free = tick(frame.x(diagram.shown(index)), last);
        }
    }

    private void evenTicks() {
        if (diagram.shownCount() == 0) {
            return;
        }
        int first = diagram.shown(0);
        int last = diagram.shown(diagram.shownCount() - 1);
        long start = trace.events().time(first);
        long span = trace.events().time(last) - start;
        double perUnit = span == 0 ? frame.right() : (frame.x(last) - frame.x(first)) / span;
        double least = Math.max(1, 80 / perUnit);
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double step = power
                * DoubleStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= least)
                        .findFirst()
                        .orElse(10);
        double from = Math.ceil(Math.max(start, start + (frame.left() + 8 - frame.x(first)) / perUnit) / step);
        for (int i = 0; i < frame.right() / 80; i++) {
            double time = (from + i) * step;
            double x = frame.x(first) + (time - start) * perUnit;
            if (x < Math.min(frame.right(), frame.endX())) {
                tick(x, (long) time);
            }
        }
    }

    /** Returns where the next tick may be. */
    private double tick(double x, long time) {
        String text = Long.toString(time);
        if (x < frame.right()) {
            pen.box(x - 0.5, Frame.RULER - 5, 1, 4, theme.muted());
            pen.text(text, x, Frame.RULER / 2 - 2, Pen.Anchor.MIDDLE, Captions.CLOCK.in(theme.muted()));
        }
        return x + Captions.CLOCK.width(text) + 14;
    }
}
