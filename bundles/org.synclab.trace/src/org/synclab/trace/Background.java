package org.synclab.trace;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a report says about the scenario besides the run, so that it can be written from the trace alone.
 *
 * @param flaw why the algorithm is wrong on purpose, or empty
 * @param hasInvariants whether the scenario declares any
 * @param unit the figure that counts the units of work, or empty
 * @param theory the messages per unit of work in theory, or empty
 * @param facts what follows from the algorithm's options, such as the size of a quorum
 * @param code the source that holds the algorithm, or empty if that is the scenario or no source
 */
public record Background(
        String flaw, boolean hasInvariants, String unit, String theory, Map<String, String> facts, String code) {
    /** Copies the facts, in their order. */
    public Background {
        facts = Collections.unmodifiableMap(new LinkedHashMap<>(facts));
    }

    /** Of a scenario about whose algorithm, if it has one, there is nothing to say. */
    public static Background plain(boolean hasInvariants) {
        return new Background("", hasInvariants, "", "", Map.of(), "");
    }
}
