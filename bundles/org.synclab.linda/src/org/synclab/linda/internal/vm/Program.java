package org.synclab.linda.internal.vm;

import java.util.List;
import org.synclab.space.Wake;

/**
 * A compiled scenario.
 *
 * @param routines all of them, each at its number; {@code init} is first
 * @param kinds the names of those that can run as a process, except {@code init}
 * @param observes whether an assertion looks at the whole state
 */
public record Program(List<Routine> routines, List<String> kinds, Wake wake, boolean observes) {
    public boolean sleeps() {
        return routines.stream().anyMatch(routine -> routine.has(Stop.Sleep.class));
    }

    public Launch init() {
        return new Launch(routines.getFirst(), Routine.INIT, List.of());
    }
}
