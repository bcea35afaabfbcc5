package org.synclab.engine;

/**
 * A broken promise.
 *
 * @param name the invariant's or promise's name, or {@link #ERROR}
 * @param reason what happened, in one line
 */
public record Violation(String name, String reason) {
    /** The name of a run-time error or a failed assertion. */
    public static final String ERROR = "error";
}
