package org.synclab.grading;

import java.util.Locale;

/** Whether a submission's points are a verdict on it, or else why a person should look. */
public enum GradeStatus {
    GRADED,
    MISSING,
    AMBIGUOUS,
    DOES_NOT_COMPILE,
    HIT_A_LIMIT;

    /** As in the gradebook. */
    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
