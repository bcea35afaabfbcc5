package org.synclab.trace;

/**
 * A line in one of a run's sources.
 *
 * @param file its name, or empty for the scenario itself
 * @param line counted from 1
 */
public record Place(String file, int line) {}
