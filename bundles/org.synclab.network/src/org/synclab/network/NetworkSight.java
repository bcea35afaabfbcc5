package org.synclab.network;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.engine.Sight;

/**
 * What a condition reads of a {@link NetworkState}, beside the sections.
 *
 * @param variables the names of the variables that it reads, at whichever site
 * @param messages whether it counts messages in flight
 */
public record NetworkSight(Set<String> variables, boolean messages) implements Sight {
    /** That of no condition at all. */
    public static final NetworkSight NOTHING = new NetworkSight(Set.of(), false);

    /** What they read together, unless one of them may read anything. */
    public static Optional<NetworkSight> ofAll(Stream<Sight> sights) {
        Set<String> variables = new HashSet<>();
        boolean messages = false;
        for (Sight sight : sights.toList()) {
            if (!(sight instanceof NetworkSight known)) {
                return Optional.empty();
            }
            variables.addAll(known.variables);
            messages |= known.messages;
        }
        return Optional.of(new NetworkSight(variables, messages));
    }
}
