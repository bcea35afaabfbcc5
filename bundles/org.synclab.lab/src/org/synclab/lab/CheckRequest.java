package org.synclab.lab;

import java.time.Duration;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.Choice;

/**
 * How to check a scenario.
 *
 * @param prefix the choices after which to search, or none for the whole scenario
 * @param keepGoing whether to go on after the first violation or deadlock
 * @param starvation whether to decide starvation
 * @param extraFigures figures to bound besides the usual ones, such as costly ones
 * @param witnesses whether bounds are to come with runs that reach them
 * @param plain whether to turn every reduction off
 * @param maxStates how many states to store at most
 * @param timeout how long to search at most, or null
 */
public record CheckRequest(
        List<Choice> prefix,
        boolean keepGoing,
        boolean starvation,
        List<String> extraFigures,
        boolean witnesses,
        boolean plain,
        int maxStates,
        @Nullable Duration timeout) {
    /** The same from where a stepper stands. */
    public CheckRequest from(List<Choice> choices) {
        return new CheckRequest(choices, keepGoing, starvation, extraFigures, witnesses, plain, maxStates, timeout);
    }

    /** The same, going on after the first finding. */
    public CheckRequest goingOn() {
        return new CheckRequest(prefix, true, starvation, extraFigures, witnesses, plain, maxStates, timeout);
    }

    /** The same with another limit on states. */
    public CheckRequest withMaxStates(int other) {
        return new CheckRequest(prefix, keepGoing, starvation, extraFigures, witnesses, plain, other, timeout);
    }
}
