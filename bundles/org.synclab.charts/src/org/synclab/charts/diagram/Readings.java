package org.synclab.charts.diagram;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.synclab.charts.Extract;
import org.synclab.charts.internal.Texts;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;

/** A variable's values. A replay knows them only between steps, so each stands at its lifeline's last event in a step. */
final class Readings {
    private static final int MAX_LENGTH = 24;

    private final Map<Integer, String> byEvent = new HashMap<>();
    private final Extract extract;
    private final String variable;
    private int firstStep = Integer.MAX_VALUE;
    private int lastStep;

    Readings(Extract extract, String variable, BitSet shown) {
        this.extract = extract;
        this.variable = variable;
        Trace trace = extract.trace();
        extract.forEachScene((scene, step) -> {
            firstStep = Math.min(firstStep, step);
            lastStep = step;
            Map<String, Integer> last = new HashMap<>();
            IntStream.range(trace.eventsBefore(step), trace.eventsBefore(step + 1))
                    .filter(event ->
                            shown.get(event) && trace.events().kind(event).isCausal())
                    .forEach(event ->
                            last.put(trace.lifelines().get(trace.events().lifeline(event)), event));
            for (Scene.Actor actor : scene.actors()) {
                if (last.get(actor.name()) instanceof Integer event
                        && actor.variables().get(variable) instanceof String value) {
                    byEvent.put(event, Texts.shorten(value, MAX_LENGTH));
                }
            }
        });
    }

    String at(int event) {
        return byEvent.getOrDefault(event, "");
    }

    /** What the legend says of them. */
    String legend() {
        String name = "variable " + Texts.shorten(variable, 16);
        if (firstStep > lastStep) {
            return name + " is unknown";
        }
        return firstStep == extract.firstStep() && lastStep == extract.lastStep()
                ? name + ", after the step"
                : name + ", steps " + firstStep + " to " + lastStep;
    }
}
