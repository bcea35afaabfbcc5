package org.synclab.charts.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.synclab.charts.internal.Dash;
import org.synclab.charts.internal.Ink;
import org.synclab.charts.internal.Pen;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;

/** The cuts through a run. Each joins the first named event {@code cut} of every lifeline, or the second, and so on. */
final class Cuts {
    private static final String NAME = "cut";

    /** Half the height of the stroke through a lifeline. */
    private static final double STROKE = 9;

    private final List<List<Integer>> cuts = new ArrayList<>();
    private final Map<Integer, Integer> counts = new HashMap<>();

    /** Takes the events that the filters admit, in order. */
    void consider(Events events, int event) {
        if (events.kind(event) == EventKind.NOTE && events.name(event).equals(NAME)) {
            int index = counts.merge(events.lifeline(event), 1, Integer::sum) - 1;
            if (index == cuts.size()) {
                cuts.add(new ArrayList<>());
            }
            cuts.get(index).add(event);
        }
    }

    /** Draws those that have an event from the first to the last, or on both sides of them. */
    void draw(Frame frame, Pen pen, int first, int last) {
        Ink ink = new Ink(
                Symbols.color(EventKind.NOTE, frame.diagram().noteIndex(NAME), frame.theme()), 1.8, Dash.DASHED);
        for (List<Integer> cut : cuts) {
            if (cut.getFirst() > last) {
                return;
            }
            if (cut.getLast() >= first) {
                List<Integer> downwards = cut.stream()
                        .sorted(Comparator.comparingDouble(frame::y))
                        .toList();
                for (int i = 0; i < downwards.size(); i++) {
                    double x = frame.near(frame.x(downwards.get(i)));
                    double y = frame.y(downwards.get(i));
                    pen.line(x, y - STROKE, x, y + STROKE, ink);
                    if (i > 0) {
                        int above = downwards.get(i - 1);
                        pen.line(frame.near(frame.x(above)), frame.y(above) + STROKE, x, y - STROKE, ink);
                    }
                }
            }
        }
    }
}
