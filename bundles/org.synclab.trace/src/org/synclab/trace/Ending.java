package org.synclab.trace;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The verdict on one run.
 *
 * @param outcome how it ended
 * @param reason why, in one line
 * @param details further lines, such as who waits for what
 * @param violated the names of the broken promises
 * @param figures what was counted
 * @param space the tuples left, each a list of Long, Double, Boolean, String or such lists
 * @param cycle the part that repeats for ever, if the run shows one
 * @param places the line of source that the reason or a detail speaks of, by its text
 * @param cutoff which limit ended a run that could go on
 */
public record Ending(
        Outcome outcome,
        String reason,
        List<String> details,
        List<String> violated,
        Map<String, Long> figures,
        List<List<Object>> space,
        @Nullable Cycle cycle,
        Map<String, Place> places,
        Cutoff cutoff) {
    /** Copies the collections, except the space, which may be huge and must not change. */
    public Ending {
        details = List.copyOf(details);
        places = Map.copyOf(places);
        violated = List.copyOf(violated);
        figures = Collections.unmodifiableMap(new LinkedHashMap<>(figures));
        space = Collections.unmodifiableList(space);
    }

    /** One that speaks of no line. */
    public Ending(
            Outcome outcome,
            String reason,
            List<String> details,
            List<String> violated,
            Map<String, Long> figures,
            List<List<Object>> space,
            @Nullable Cycle cycle) {
        this(outcome, reason, details, violated, figures, space, cycle, Map.of(), Cutoff.NONE);
    }

    /**
     * The steps from one on to the last, which lead back to the state before the first.
     *
     * @param firstStep the first step that repeats
     * @param starving the lifeline that starves, by name, or empty if the cycle shows that something else never happens
     */
    public record Cycle(int firstStep, String starving) {
        /** Whether it names somebody. */
        public boolean starves() {
            return !starving.isEmpty();
        }
    }

    /** The limits that reports and marks tell apart. */
    public enum Cutoff {
        NONE,
        STEPS,
        MEMORY;

        /** The name in files. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The ending of a run that is not over, or whose end is not known. */
    public static Ending open(String reason) {
        return new Ending(Outcome.LIMIT, reason, List.of(), List.of(), Map.of(), List.of(), null);
    }

    /** The same, explained in another way: by a reason, and then the details. */
    public Ending explained(List<Sentence> sentences, @Nullable Cycle otherCycle) {
        List<String> texts = sentences.stream().map(Sentence::text).toList();
        Map<String, Place> mentioned = new HashMap<>();
        for (Sentence sentence : sentences) {
            if (sentence.place() instanceof Place place) {
                mentioned.put(sentence.text(), place);
            }
        }
        return new Ending(
                outcome,
                texts.getFirst(),
                texts.subList(1, texts.size()),
                violated,
                figures,
                space,
                otherCycle,
                mentioned,
                cutoff);
    }

    /** The same as ended by that limit, unless it has come to an end of its own. */
    public Ending cutOff(Cutoff by) {
        return outcome == Outcome.LIMIT
                ? new Ending(outcome, reason, details, violated, figures, space, cycle, places, by)
                : this;
    }

    /** The reason, and then the details. */
    public List<Sentence> sentences() {
        return Stream.concat(Stream.of(reason), details.stream())
                .map(text -> new Sentence(text, places.get(text)))
                .toList();
    }

    /** Whether the run shows a violation, a deadlock, or a cycle such as that of starvation. */
    public boolean isFailure() {
        return outcome == Outcome.VIOLATION || outcome == Outcome.DEADLOCK || cycle != null;
    }

    /** Whether nothing went wrong up to the limit on steps, which is how an endless program ends. */
    public boolean isStillGoing() {
        return cutoff == Cutoff.STEPS && !isFailure();
    }

    /** The verdict in a word or two, such as "Deadlock". */
    public String headline() {
        return switch (outcome) {
            case FINISHED -> "Finished";
            case DEADLOCK -> "Deadlock";
            case VIOLATION -> "Violation";
            case LIMIT ->
                cycle instanceof Cycle repeats
                        ? repeats.starves() ? "Starvation" : "Endless"
                        : isStillGoing() ? "Still going" : "Unfinished";
        };
    }
}
