package org.synclab.trace;

/**
 * A line in one of a run's sources.
 *
 * @param file its name, or empty for the scenario itself
 * @param line counted from 1
 */
public record Place(String file, int line) {
    /** Such as "line 7", or "line 3 of buffer.scenario". */
    @Override
    public String toString() {
        return "line " + line + (file.isEmpty() ? "" : " of " + file);
    }
}
