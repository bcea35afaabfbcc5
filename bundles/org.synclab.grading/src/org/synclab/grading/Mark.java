package org.synclab.grading;

/**
 * How a submission did on one criterion.
 *
 * @param criterion what was asked
 * @param result how it came out
 * @param reason why it did not pass, or empty; it may have several lines
 * @param diagram an {@code svg} element that shows a run in which it failed, or empty
 */
public record Mark(Criterion criterion, Result result, String reason, String diagram) {
    /** How a criterion came out. */
    public enum Result {
        PASSED,
        /** The expectation is false. */
        FAILED,
        /** It was not decided within the scenario's limits. */
        UNDECIDED,
        /** A file is missing or has errors. */
        UNUSABLE,
        /** The process ended first, or memory ran low. Unlike the others, this can depend on the machine. */
        STOPPED
    }

    /** Whether it ran and did not pass, so that the hint may help. */
    public boolean isFailure() {
        return result == Result.FAILED || result == Result.UNDECIDED;
    }

    /** As plain text. */
    String reasonAndHint() {
        return isFailure() && !criterion.hint().isEmpty() ? reason + "\nHint: " + criterion.hint() : reason;
    }

    /** All of the criterion's points, or none. */
    public long points() {
        return result == Result.PASSED ? criterion.points() : 0;
    }
}
