package org.synclab.interpreter;

/**
 * A {@code while} or a {@code loop forever}, as the innermost of them around an instruction.
 *
 * @param line where it begins
 */
public record Repetition(Kind kind, int line) {
    /** Stands for code outside any loop of its routine. */
    public static final Repetition NONE = new Repetition(Kind.NONE, 0);

    /** What it means that a process stays in the loop for ever. */
    public enum Kind {
        NONE,
        /** Its code has no way out, so that is what it is meant to do. */
        ENDLESS,
        /** Its code has a way out, so the process starves unless it keeps entering sections. */
        OPEN,
        /** It only polls, so the process starves even if a section marks that. */
        POLLING;

        public boolean hasWayOut() {
            return this == OPEN || this == POLLING;
        }
    }
}
