package org.synclab.grading;

import java.util.Optional;

/**
 * How a submission did on one criterion.
 *
 * @param criterion what was asked
 * @param result how it came out
 * @param reason why it did not pass, or empty; it may have several lines
 * @param evidence a run in which it failed, if there is one and it was asked for
 */
public record Mark(Criterion criterion, Result result, String reason, Optional<Evidence> evidence) {
    /** A mark without evidence. */
    public Mark(Criterion criterion, Result result, String reason) {
        this(criterion, result, reason, Optional.empty());
    }

    /**
     * What a page shows of a run.
     *
     * @param flaw why its algorithm is wrong on purpose, or empty
     * @param steps the run in words, a step to a line
     * @param diagram an {@code svg} element
     */
    public record Evidence(String flaw, String steps, String diagram) {}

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
