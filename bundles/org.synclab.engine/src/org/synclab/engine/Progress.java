package org.synclab.engine;

/** What decides whether a party starves. */
public enum Progress {
    /** Its wait is over, even if it begins the next in the same step. */
    SERVED,
    /** Its step was put off, as a timer is that is set anew. If that goes on for ever, a fair run need not take it. */
    PUT_OFF,
    /**
     * It entered a section. A party that reports this also starves on a fair run where it never enters again, although
     * from every state of that run it still could.
     */
    ENTERED,
    /** It is gone. Whoever gets its number later is somebody else. */
    ENDED
}
