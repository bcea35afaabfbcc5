package org.synclab.charts.diagram;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.synclab.charts.Theme;
import org.synclab.charts.internal.Ink;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Shapes;
import org.synclab.trace.Ending;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** What stands after the end of the run: how each lifeline was left, and the steps on offer. */
final class Margin {
    private static final double PAD = 14;
    private static final double BUTTON = 20;
    private static final double MAX_TEXT = 260;
    private static final int MEASURED_ROWS = 64;

    private final Diagram diagram;
    private final List<Offer> offers;
    private final List<Place> places = new ArrayList<>();
    private double width = 36;

    /** Buttons stand in two lines, above and below their lifeline. */
    private record Place(int row, int line, double x, double width) {}

    Margin(Diagram diagram, List<Offer> offers) {
        this.diagram = diagram;
        this.offers = offers;
        Map<Integer, double[]> used = new HashMap<>();
        for (Offer offer : offers) {
            int lifeline = diagram.trace().lifelines().indexOf(offer.lifeline());
            int row = lifeline < 0 ? 0 : Math.max(0, diagram.row(lifeline));
            double[] ends = used.computeIfAbsent(row, empty -> new double[] {PAD, PAD});
            int line = ends[0] <= ends[1] ? 0 : 1;
            Place place =
                    new Place(row, line, ends[line], Math.min(MAX_TEXT, Captions.LABEL.width(offer.label())) + 26);
            places.add(place);
            ends[line] += place.width() + 5;
            width = Math.max(width, ends[line] + PAD);
        }
        for (int row = 0; row < Math.min(MEASURED_ROWS, diagram.rowCount()); row++) {
            width = Math.max(width, Math.min(MAX_TEXT, Captions.STRONG.width(fate(diagram.lifelineAt(row)))) + 2 * PAD);
        }
    }

    double width() {
        return width;
    }

    /** What is to be said of a lifeline at the end of a run that went wrong. */
    private String fate(int lifeline) {
        Trace trace = diagram.trace();
        Phases phases = diagram.phases();
        int last = phases.count(lifeline) - 1;
        Phases.Phase phase = phases.phase(lifeline, last);
        Ending.Cycle cycle = trace.ending().cycle();
        if (diagram.end() < trace.events().size() || !offers.isEmpty()) {
            return "";
        }
        if (cycle != null) {
            return cycle.starves() && cycle.starving().equals(trace.lifelines().get(lifeline)) ? "starves" : "";
        }
        if (trace.ending().outcome() == Outcome.DEADLOCK
                && (phase == Phases.Phase.WAITING || phase == Phases.Phase.WAITING_INSIDE)) {
            return trace.origin().medium().holdsTuples()
                    ? "stuck: " + trace.events().text(phases.start(lifeline, last))
                    : "waits for ever";
        }
        return trace.ending().outcome() == Outcome.VIOLATION && phase == Phases.Phase.INSIDE ? "still inside" : "";
    }

    void draw(Frame frame, Pen pen, List<Hit> hits) {
        Theme theme = frame.theme();
        double end = frame.endX();
        if (end > frame.right()) {
            return;
        }
        frame.rows().forEach(row -> {
            String fate = Captions.STRONG.fit(fate(diagram.lifelineAt(row)), MAX_TEXT);
            if (!fate.isEmpty()) {
                pen.text(fate, end + PAD, frame.rowY(row), Pen.Anchor.START, Captions.STRONG.in(theme.danger()));
            }
        });
        double height = Math.min(BUTTON, frame.rowHeight() / 2 - 4);
        for (int index = 0; index < places.size(); index++) {
            Place place = places.get(index);
            double y = frame.rowY(place.row()) + (place.line() - 0.5) * (height + 3);
            Rectangle2D area = new Rectangle2D.Double(end + place.x(), y - height / 2, place.width(), height);
            if (area.intersects(
                    frame.left(), frame.top(), frame.right() - frame.left(), frame.bottom() - frame.top())) {
                pen.outlined(
                        Shapes.rounded(area, height / 2), theme.tint(theme.accent(), 0.12), new Ink(theme.accent(), 1));
                pen.arrowHead(area.getX() + 14, y, 1, 0, 7, theme.accent());
                String label = Captions.LABEL.fit(offers.get(index).label(), MAX_TEXT);
                pen.text(label, area.getX() + 18, y, Pen.Anchor.START, Captions.LABEL.in(theme.text()));
                hits.add(new Hit(area, true, index));
            }
        }
    }
}
