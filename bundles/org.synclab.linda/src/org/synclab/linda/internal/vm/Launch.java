package org.synclab.linda.internal.vm;

import java.util.List;
import org.synclab.interpreter.Routine;
import org.synclab.interpreter.Unset;

/**
 * All that it takes to start a process.
 *
 * @param name its name, before it is told from its namesakes
 * @param arguments the values of the routine's first variables
 */
public record Launch(Routine routine, String name, List<Object> arguments) {
    private static final int LONGEST_ARGUMENTS = 60;

    /** A launch that is named after the routine and the values shown. */
    public static Launch showing(List<Object> shown, Routine routine, List<Object> arguments) {
        if (shown.isEmpty() || shown.contains(Unset.VALUE)) {
            return new Launch(routine, routine.name(), arguments);
        }
        String text = Fields.text(shown.toArray());
        if (text.codePointCount(0, text.length()) > LONGEST_ARGUMENTS) {
            text = text.substring(0, text.offsetByCodePoints(0, LONGEST_ARGUMENTS)) + "…)";
        }
        return new Launch(routine, routine.name() + text, arguments);
    }

    /** The process before its first instruction. */
    public Local start() {
        return new ProcessMachine(Printer.NONE).start(this);
    }

    @Override
    public String toString() {
        return name;
    }
}
