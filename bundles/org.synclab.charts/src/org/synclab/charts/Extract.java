package org.synclab.charts;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.synclab.charts.diagram.DiagramOptions;
import org.synclab.charts.internal.Texts;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;

/**
 * What an export shows of a run.
 *
 * @param moments the states along the trace
 * @param options the lifelines, and how a diagram looks
 * @param firstStep where it begins; step 0 is the start
 * @param lastStep the last one shown
 */
public record Extract(Trace trace, Moments moments, DiagramOptions options, int firstStep, int lastStep) {
    /** A scene lists every site with all its values, so a large run gets scenes for fewer steps. */
    private static final int MAX_ACTORS_SEEN = 40_000;

    private static final int MAX_CHARACTERS_SEEN = 5_000_000;

    /** Throws an {@link IllegalArgumentException} with a message for the user, if the run lacks those steps. */
    public Extract {
        int end = endOf(trace);
        if (firstStep < 0 || Math.max(firstStep, lastStep) > end) {
            throw new IllegalArgumentException("this run has only the steps 0 to " + end);
        } else if (firstStep > lastStep) {
            throw new IllegalArgumentException("the first step must not come after the last");
        }
    }

    /** All of a run. */
    public static Extract whole(Trace trace, Moments moments) {
        return new Extract(trace, moments, DiagramOptions.DEFAULT, 0, endOf(trace));
    }

    /** The same with other options. */
    public Extract with(DiagramOptions others) {
        return new Extract(trace, moments, others, firstStep, lastStep);
    }

    /** The same for other steps. */
    public Extract steps(int first, int last) {
        return new Extract(trace, moments, options, first, last);
    }

    /** Whether it goes as far as the run. */
    public boolean reachesEnd() {
        return lastStep == endOf(trace);
    }

    /** Whether no step is left out. */
    public boolean hasAllSteps() {
        return firstStep == 0 && reachesEnd();
    }

    /** Whether, if it is too long, its end matters more than its start. */
    public boolean prefersEnd() {
        return hasAllSteps() && trace.ending().isFailure();
    }

    /** Such as "steps 3 to 7 of 20". */
    public String range() {
        return (firstStep == lastStep ? "step " : "steps " + Texts.number(firstStep) + " to ") + Texts.number(lastStep)
                + " of " + Texts.number(endOf(trace));
    }

    /** Its first event. */
    public int from() {
        return trace.eventsBefore(firstStep);
    }

    /** The index after its last event. */
    public int to() {
        return trace.eventsBefore(lastStep + 1);
    }

    /** Whether the lifeline of that name is among those chosen. */
    public boolean shows(String lifeline) {
        return !options.hiddenLifelines().contains(lifeline);
    }

    /** As many of its steps as stay within both limits, and at least one. */
    public Extract within(int maxSteps, int maxEvents) {
        int count = Math.min(maxSteps, lastStep - firstStep + 1);
        Extract part;
        do {
            part = prefersEnd() ? steps(lastStep - count + 1, lastStep) : steps(firstStep, firstStep + count - 1);
        } while (part.to() - part.from() > maxEvents && --count > 0);
        return part;
    }

    /** Visits the state after each step in order, for as many steps as are known and can be afforded. */
    public void forEachScene(ObjIntConsumer<Scene> visitor) {
        Extract part = within(Math.max(1, MAX_ACTORS_SEEN / trace.lifelines().size()), Integer.MAX_VALUE);
        long characters = 0;
        for (int step = part.firstStep;
                step <= part.lastStep && step < trace.steps().size() && characters < MAX_CHARACTERS_SEEN;
                step++) {
            if (!(moments.sceneAfter(step).orElse(null) instanceof Scene scene)) {
                return;
            }
            visitor.accept(scene, step);
            characters += 20L * (scene.messages().size() + scene.tuples().size())
                    + scene.actors().stream()
                            .flatMap(actor -> actor.variables().values().stream())
                            .mapToLong(String::length)
                            .sum();
        }
    }

    /** The names of the variables in those states. */
    public List<String> variables() {
        Set<String> names = new LinkedHashSet<>();
        forEachScene((scene, step) ->
                scene.actors().forEach(actor -> names.addAll(actor.variables().keySet())));
        return List.copyOf(names);
    }

    private static int endOf(Trace trace) {
        return Math.max(0, trace.steps().size() - 1);
    }
}
