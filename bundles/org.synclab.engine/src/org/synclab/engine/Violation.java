package org.synclab.engine;

import org.synclab.trace.Sentence;

/**
 * A broken promise.
 *
 * @param name the invariant's or promise's name, or {@link #ERROR}
 * @param sentence what happened, in one line, and where
 */
public record Violation(String name, Sentence sentence) {
    /** The name of a run-time error or a failed assertion. */
    public static final String ERROR = "error";

    /** What happened. */
    public String reason() {
        return sentence.text();
    }
}
