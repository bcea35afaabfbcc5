package org.synclab.linda.internal.vm;

import java.util.List;
import org.synclab.interpreter.Routine;
import org.synclab.space.Wake;

/**
 * A compiled scenario.
 *
 * @param routines all of them, each at its number; {@code init} is first
 * @param kinds the names of those that can run as a process, except {@code init}
 * @param spaces the names of the declared ones
 * @param observes whether an assertion looks at the whole state
 * @param maySpin see {@link org.synclab.engine.Model#maySpin}
 */
public record Program(
        List<Routine> routines, List<String> kinds, List<String> spaces, Wake wake, boolean observes, boolean maySpin) {
    /** The name of the process that sets a program up. */
    public static final String INIT = "init";

    public Launch init() {
        return new Launch(routines.getFirst(), INIT, List.of());
    }
}
