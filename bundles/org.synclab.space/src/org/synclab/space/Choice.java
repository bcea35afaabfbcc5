package org.synclab.space;

/** Which of several matching tuples an operation gets. */
public enum Choice {
    /** The one that was added first. */
    OLDEST,
    /** The one that was added last. */
    NEWEST,
    /** Each with the same probability. */
    RANDOM
}
