package org.synclab.space;

/** The ways to ask a space for tuples. */
public enum Operation {
    /** Wait and remove. */
    IN,
    /** Wait and copy. */
    READ,
    /** Remove if present. */
    INP,
    /** Copy if present. */
    READP,
    /** Remove all matches. */
    IN_ALL,
    /** Copy all matches. */
    READ_ALL;

    /** Whether it removes what it finds. */
    public boolean takes() {
        return this == IN || this == INP || this == IN_ALL;
    }

    /** Whether it waits when nothing matches. */
    public boolean waits() {
        return this == IN || this == READ;
    }
}
