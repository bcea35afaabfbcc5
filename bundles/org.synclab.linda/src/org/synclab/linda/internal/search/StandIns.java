package org.synclab.linda.internal.search;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.linda.internal.world.Identity;

/**
 * Names and orders processes by their local states alone, so that two in equal states cannot be told apart. Those that are
 * the only ones of their kind keep their names, and so do the workers of an {@code eval}, who know each other by them.
 *
 * @param crowds the kinds that are renamed, each with its parameters
 */
public record StandIns(Map<String, List<String>> crowds) {
    boolean renames(Identity who) {
        return crowds.containsKey(who.routine().name());
    }

    /** The first of those that stand for a process in this local state. */
    Situation of(Situation situation, Tables tables) {
        Situation standIn = situation.standIn;
        if (standIn == null) {
            List<String> parameters = crowds.get(situation.who.routine().name());
            standIn =
                    parameters == null ? situation : tables.situation(identity(situation, parameters), situation.local);
            situation.standIn = standIn;
        }
        return standIn;
    }

    /** While its parameters matter they name it, which leaves most processes that differ where they are. */
    private static Identity identity(Situation situation, List<String> parameters) {
        Map<String, String> variables = parameters.isEmpty() ? Map.of() : situation.local.variables();
        String shown = parameters.isEmpty() || !variables.keySet().containsAll(parameters)
                ? ""
                : parameters.stream().map(variables::get).collect(Collectors.joining(", ", "(", ")"));
        return new Identity(situation.who.routine(), situation.who.routine().name() + shown, 1);
    }

    /** That stand-in as the namesake with this number. */
    static Situation numbered(Situation standIn, int number, Tables tables) {
        @Nullable Situation[] known = standIn.namesakes;
        if (number < known.length && known[number] instanceof Situation namesake) {
            return namesake;
        }
        Situation namesake =
                tables.situation(new Identity(standIn.who.routine(), standIn.who.family(), number), standIn.local);
        @Nullable Situation[] more = Arrays.copyOf(known, Math.max(known.length, number + 1));
        more[number] = namesake;
        standIn.namesakes = more;
        return namesake;
    }

    /** Orders stand-ins as seats are ordered, and namesakes by their local states. */
    static int compare(Situation a, Situation b, Tables tables) {
        if (a == b) {
            return 0;
        }
        int order = a.party != b.party ? a.who.compareTo(b.who) : Long.compare(a.fingerprint(), b.fingerprint());
        // Numbers differ with the timing of threads, so they only settle a collision.
        return order != 0 ? order : Integer.compare(tables.id(a), tables.id(b));
    }
}
