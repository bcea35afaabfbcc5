package org.synclab.space;

/**
 * A call that asks for tuples, as listeners and snapshots see it.
 *
 * @param caller the name given to {@link TupleSpace#as}, or the empty string
 * @param operation what is asked
 * @param template what must match
 * @param leased whether it takes on lease, as every take by a server's client does
 */
public record Request(String caller, Operation operation, Template template, boolean leased) {}
