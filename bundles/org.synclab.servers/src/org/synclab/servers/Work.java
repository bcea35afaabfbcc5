package org.synclab.servers;

/** How a server spends the N milliseconds that {@code sleep N} asks for. */
public enum Work {
    /** It waits, as for a disk or a database, and needs no processor. */
    SLEEP,
    /** It computes until it has had N milliseconds of processor time. */
    CPU
}
