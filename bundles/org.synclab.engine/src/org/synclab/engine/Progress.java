package org.synclab.engine;

/** What a step does for a party. One starves if it {@linkplain World#forEachWaiting awaits} progress that never comes. */
public enum Progress {
    /** Its wait is over, even if it begins the next in the same step. */
    SERVED,
    /** Its step was put off, as a timer is that is set anew. If that goes on for ever, a fair run need not take it. */
    PUT_OFF,
    /** It entered a section. */
    ENTERED,
    /** It is no longer merely going round the loop that it was in, or in a wait that its own code declares. */
    MOVED_ON,
    /** It did some work that others can see. Nobody awaits that, but where it goes on there is no livelock. */
    ACTED,
    /** It did such work as a daemon, which keeps a run from ending but hides no livelock. */
    ACTED_AS_DAEMON,
    /** A fault hit it that no run need have, and that is used up. Such a step is no way out of a livelock or a quiet end. */
    STRUCK,
    /** It is gone. Whoever gets its number later is somebody else. */
    ENDED
}
