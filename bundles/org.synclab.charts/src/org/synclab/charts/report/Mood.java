package org.synclab.charts.report;

/** Whether something is good news. */
public enum Mood {
    PLAIN,
    GOOD,
    BAD,
    /** Not decided, or not over. */
    OPEN,
    /** Changed by the step that is told. */
    NEW
}
