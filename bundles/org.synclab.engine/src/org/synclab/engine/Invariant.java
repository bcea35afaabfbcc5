package org.synclab.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.Place;
import org.synclab.trace.Sentence;

/**
 * A condition that must hold in every state.
 *
 * @param name its name
 * @param line where it stands in the scenario
 * @param sight all that it looks at
 * @param breach gives the reason why it fails in a world, or null if it holds
 */
public record Invariant(String name, int line, Sight sight, Function<World, @Nullable String> breach) {
    /** One that may look at anything. */
    public Invariant(String name, int line, Function<World, @Nullable String> breach) {
        this(name, line, Sight.EVERYTHING, breach);
    }

    /** The violations of these invariants in the world's state. */
    public static List<Violation> brokenIn(World world, List<Invariant> invariants) {
        List<Violation> broken = List.of();
        for (int i = 0; i < invariants.size(); i++) {
            Invariant invariant = invariants.get(i);
            String reason = invariant.breach.apply(world);
            if (reason != null) {
                broken = new ArrayList<>(broken);
                broken.add(new Violation(invariant.name, new Sentence(reason, new Place("", invariant.line))));
            }
        }
        return broken;
    }
}
