package org.synclab.plugins;

import java.util.Optional;

/** Something that was asked of a plugin cannot be done. The message is written for the user. */
public final class PluginException extends Exception {
    private final String place;
    private final String problem;

    /** A problem with no place in a file. */
    public PluginException(String problem) {
        this("", problem);
    }

    /** A problem at a place, such as {@code FILE:LINE:COLUMN}. */
    public PluginException(String place, String problem) {
        super(place.isEmpty() ? problem : place + ": error: " + problem);
        this.place = place;
        this.problem = problem;
    }

    /** Where the problem is, if in a file. */
    public Optional<String> place() {
        return Optional.of(place).filter(known -> !known.isEmpty());
    }

    /** What is wrong, without the place. */
    public String problem() {
        return problem;
    }
}
