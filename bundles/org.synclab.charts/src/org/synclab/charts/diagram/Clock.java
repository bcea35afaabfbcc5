package org.synclab.charts.diagram;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;
import org.synclab.charts.Moments;
import org.synclab.trace.Trace;

/**
 * What stands under a diagram's events.
 *
 * @param isVariable whether the name is that of a variable; otherwise it is one of the constants'
 */
public record Clock(String name, boolean isVariable) {
    /** The algorithm's own clock if it has one, or else {@link #LAMPORT}; {@link #NONE} if that cannot be told. */
    public static final Clock OWN = new Clock("own", false);

    /** A clock that ticks at every event. */
    public static final Clock LAMPORT = new Clock("lamport", false);

    /** For each lifeline, how many of its events are known. */
    public static final Clock VECTOR = new Clock("vector", false);

    /** Nothing. */
    public static final Clock NONE = new Clock("none", false);

    private static final String VARIABLE = "variable:";

    /** That variable, as each step leaves it. */
    public static Clock variable(String name) {
        return new Clock(name, true);
    }

    /** One of the constants by its name, or else a variable, which may be written {@code variable:NAME}. */
    public static Clock named(String word) {
        return Stream.of(OWN, LAMPORT, VECTOR, NONE)
                .filter(clock -> clock.name.equals(word))
                .findFirst()
                .orElse(variable(word.startsWith(VARIABLE) ? word.substring(VARIABLE.length()) : word));
    }

    /** What {@link #OWN} comes to for a run. */
    static Clock ownOf(Trace trace, Moments moments) {
        if (trace.origin().medium().holdsTuples()) {
            return LAMPORT;
        }
        return trace.steps().isEmpty()
                ? NONE
                : moments.sceneAfter(0)
                        .map(scene -> scene.actors().stream()
                                .flatMap(actor -> actor.variables().keySet().stream())
                                .filter(name -> name.toLowerCase(Locale.ROOT).endsWith("clock"))
                                .min(Comparator.comparingInt(String::length))
                                .map(Clock::variable)
                                .orElse(LAMPORT))
                        .orElse(NONE);
    }
}
