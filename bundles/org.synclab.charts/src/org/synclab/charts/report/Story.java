package org.synclab.charts.report;

import java.util.ArrayList;
import java.util.List;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Place;
import org.synclab.trace.Trace;

/** Tells a short trace in words, a step to a line. */
public final class Story {
    private static final int OPENING = 6;
    private static final int CLOSING = 24;
    private static final int EVENTS_PER_STEP = 6;

    private static final Part.Step GAP = new Part.Step(Part.Step.BETWEEN, "…");

    private Story() {}

    /** The numbered steps. Of a long trace only the first and the last are told. */
    public static Part.Steps of(Trace trace) {
        List<Part.Step> lines = new ArrayList<>();
        int last = trace.steps().size() - 1;
        int cycle = trace.ending().cycle() instanceof Ending.Cycle repeats ? repeats.firstStep() : -1;
        // What init does is no choice, and may be long; what sites send or suffer at the start explains later steps.
        boolean tellsStart = !trace.origin().medium().holdsTuples()
                && !trace.events().isEmpty()
                && trace.events().step(0) == 0;
        for (int step = tellsStart ? 0 : 1; step <= last; step++) {
            if (step == cycle) {
                lines.add(new Part.Step(Part.Step.BETWEEN, "and then, again and again:"));
            }
            if (step <= OPENING || step > last - CLOSING || step == cycle) {
                lines.add(new Part.Step(step, tell(trace, step, EVENTS_PER_STEP)));
            } else if (!lines.getLast().equals(GAP)) {
                lines.add(GAP);
            }
        }
        return new Part.Steps(trace, lines);
    }

    /** One step, with at most that many of its events. */
    static String tell(Trace trace, int step, int maxEvents) {
        Events events = trace.events();
        int end = trace.eventsBefore(step + 1);
        List<String> parts = new ArrayList<>();
        String actor = "";
        boolean namedFile = false;
        for (int event = trace.steps().firstEvent(step); event < end; event++) {
            if (parts.size() == maxEvents) {
                parts.add("and " + (end - event) + " more events");
                break;
            }
            if (events.kind(event) != EventKind.VIOLATION) {
                int line = events.line(event);
                Place place = namedFile ? new Place("", line) : trace.origin().placeOf(line);
                namedFile |= line > 0;
                String text = trace.describe(event) + (line > 0 ? " (" + place + ")" : "");
                parts.add(!actor.isEmpty() && text.startsWith(actor) ? text.substring(actor.length()) : text);
                actor = trace.lifelines().get(events.lifeline(event)) + " ";
            }
        }
        return parts.isEmpty() ? uneventful(trace.steps().get(step)) : String.join("; ", parts);
    }

    /** A step that left no event. */
    private static String uneventful(Choice choice) {
        String actor = choice.actor().isEmpty() ? "a site" : choice.actor();
        return switch (choice.verb()) {
            case "wake" -> actor + " wakes from its sleep";
            case "continue" -> actor + " goes on";
            case "prompt" -> actor + " is told to " + choice.subject();
            case "fault" -> "the timeline comes to " + choice.subject();
            default -> choice.toString();
        };
    }
}
