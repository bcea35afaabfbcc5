package org.synclab.trace;

import java.util.Locale;

/** How a run ended. */
public enum Outcome {
    /** Nothing is left to do, and nobody waits. */
    FINISHED,
    /** Nothing is left to do, and somebody waits. */
    DEADLOCK,
    /** A promise is broken. */
    VIOLATION,
    /** It could go on: a limit was reached, it was stopped, or it ends in a cycle. */
    LIMIT;

    /** The name in files and reports. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
