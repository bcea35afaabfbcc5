package org.synclab.charts.report;

import org.synclab.trace.Event;
import org.synclab.trace.Origin;
import org.synclab.trace.Place;
import org.synclab.trace.Trace;

/** Where a phrase leads, in a report that can be clicked. */
public sealed interface Link {
    /** A line of a source, as it was when the run was made. */
    record ToSource(Origin origin, Place place) implements Link {}

    /** A run, with one event selected or with {@link Event#NONE}. */
    record ToRun(Trace trace, int event) implements Link {}

    /** The stepper, at the end of a run. */
    record ToStepper(Trace trace) implements Link {}

    /** The same check again, going on after its first finding. */
    record SearchOn() implements Link {}
}
