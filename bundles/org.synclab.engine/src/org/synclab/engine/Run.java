package org.synclab.engine;

import org.synclab.trace.Ending;
import org.synclab.trace.Trace;

/**
 * A run as far as it went.
 *
 * @param trace what happened
 * @param world its last state
 */
public record Run(Trace trace, World world) {
    /** The same as ended by that limit, unless it has come to an end of its own. */
    public Run cutOff(Ending.Cutoff by) {
        return new Run(trace.endingIn(trace.ending().cutOff(by)), world);
    }
}
