package org.synclab.charts.diagram;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;

/** Where each event stands along the diagram's axis, at 100%. Positions never decrease. */
final class Positions {
    private static final double COLUMN = 24;
    private static final double GAP = 8;

    private final double[] positions;
    private final BitSet raised;
    private final double length;

    private Positions(double[] positions, BitSet raised, double last) {
        this.positions = positions;
        this.raised = raised;
        length = last + COLUMN;
    }

    /** Gives each event shown a column, moved right until its caption fits in one of two tiers and its clock fits below. */
    static Positions inColumns(Trace trace, BitSet shown, int end, IntToDoubleFunction clockWidth) {
        double[] positions = new double[end];
        BitSet raised = new BitSet();
        double[] low = new double[trace.lifelines().size()];
        double[] high = new double[low.length];
        double[] below = new double[low.length];
        double x = 0;
        for (int event = 0; event < end; event++) {
            if (shown.get(event)) {
                int lifeline = trace.events().lifeline(event);
                double half = Captions.STRONG.width(Captions.of(trace, event)) / 2;
                double clockHalf = clockWidth.applyAsDouble(event) / 2;
                x = Math.max(x + COLUMN, below[lifeline] + clockHalf);
                if (half > 0) {
                    x = Math.max(x, Math.min(low[lifeline], high[lifeline]) + half);
                    boolean raise = x < low[lifeline] + half;
                    raised.set(event, raise);
                    (raise ? high : low)[lifeline] = x + half + GAP / 2;
                }
                below[lifeline] = x + clockHalf;
            }
            positions[event] = x;
        }
        return new Positions(positions, raised, x);
    }

    /** Spreads the events from {@code from} on over about the length that so many columns have. */
    static Positions byTime(Events events, int columns, int from, int end) {
        double[] positions = new double[end];
        if (from >= end) {
            return new Positions(positions, new BitSet(), COLUMN);
        }
        long start = events.time(from);
        double perUnit = Math.max(columns, 20) * COLUMN / Math.max(1, events.time(end - 1) - start);
        for (int event = from; event < end; event++) {
            positions[event] = 2 * COLUMN + (events.time(event) - start) * perUnit;
        }
        return new Positions(positions, new BitSet(), positions[end - 1]);
    }

    /** The event's position or, for any index beyond the last, the length. */
    double of(int event) {
        return event < positions.length ? positions[event] : length;
    }

    double length() {
        return length;
    }

    /** The index after the last event that has a position. */
    int end() {
        return positions.length;
    }

    /** Whether the event's caption stands in the upper tier. */
    boolean isRaised(int event) {
        return raised.get(event);
    }
}
