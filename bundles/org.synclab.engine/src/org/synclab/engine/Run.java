package org.synclab.engine;

import org.synclab.trace.Trace;

/**
 * A run as far as it went.
 *
 * @param trace what happened
 * @param world its last state
 */
public record Run(Trace trace, World world) {}
