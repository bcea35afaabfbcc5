package org.synclab.trace;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One step, by its meaning, so that it can be found again in a replay.
 *
 * @param verb what is done, such as "deliver"
 * @param actor the name of whoever moves, or empty
 * @param peer the name of the other party, or empty
 * @param subject what it is done to, such as the message, or empty
 * @param rank how many older steps mean just the same, as with equal messages on one link
 * @param draws what was decided within the step, in order: random values, matched tuples, a crash
 */
public record Choice(String verb, String actor, String peer, String subject, int rank, List<String> draws) {
    /** The verb of step 0, which sets the world up. */
    public static final String START = "start";

    /** Copies the draws. */
    public Choice {
        draws = List.copyOf(draws);
    }

    /** Step 0 with those draws. */
    public static Choice start(List<String> draws) {
        return new Choice(START, "", "", "", 0, draws);
    }

    /** Whether it is step 0. */
    public boolean isStart() {
        return verb.equals(START);
    }

    /** The same step with other draws. */
    public Choice withDraws(List<String> others) {
        return new Choice(verb, actor, peer, subject, rank, others);
    }

    @Override
    public String toString() {
        String step = Stream.of(
                        verb, subject, peer.isEmpty() ? "" : "from " + peer, actor.isEmpty() ? "" : "at " + actor)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
        return draws.isEmpty() ? step : step + " " + draws;
    }
}
