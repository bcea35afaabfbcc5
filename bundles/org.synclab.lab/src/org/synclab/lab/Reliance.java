package org.synclab.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.engine.Violation;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Findings;
import org.synclab.lab.internal.Evidence;
import org.synclab.trace.Trace;

/**
 * What an algorithm relies on: how each of its promises fares under each {@link Upset}.
 *
 * @param trials one for each upset, in their order
 */
public record Reliance(List<Trial> trials) {
    /** How many states each check takes at most, unless it is told otherwise. */
    public static final int MAX_STATES = 1_000_000;

    /**
     * The check under one upset.
     *
     * @param fates the same promises in every trial
     */
    public record Trial(Upset upset, CheckReport check, List<Fate> fates) {
        /** Judges the promises that a violation may name, and then freedom from deadlock and from starvation. */
        static Trial of(Upset upset, CheckReport check, Evidence evidence, List<String> promises) {
            Findings findings = check.findings();
            List<Fate> fates = new ArrayList<>();
            for (String promise : promises) {
                Optional<Trace> run =
                        Optional.ofNullable(findings.violations().get(promise)).map(evidence::ofFault);
                fates.add(new Fate(promise, Answer.of(run.isPresent(), findings.explored()), run));
            }
            fates.add(new Fate(
                    Fate.DEADLOCK,
                    findings.hasDeadlock(),
                    Optional.ofNullable(findings.deadlock()).map(evidence::ofFault)));
            fates.add(new Fate(
                    Fate.STARVATION,
                    findings.hasStarvation(),
                    findings.starving().stream()
                            .min(Comparator.comparingInt(
                                    starving -> starving.run().size()))
                            .map(evidence::ofStarving)));
            return new Trial(upset, check, fates);
        }

        /** Whether some promise has that answer to whether it breaks. */
        public boolean has(Answer broken) {
            return fates.stream().anyMatch(fate -> fate.broken() == broken);
        }
    }

    /**
     * How one promise fares.
     *
     * @param promise the name of a violation, or {@code deadlock} or {@code starvation}
     * @param run the smallest one that breaks it
     */
    public record Fate(String promise, Answer broken, Optional<Trace> run) {
        static final String DEADLOCK = "deadlock";
        static final String STARVATION = "starvation";

        /** The promise as something that holds or breaks. */
        String title() {
            return List.of(Violation.ERROR, DEADLOCK, STARVATION).contains(promise) ? "no " + promise : promise;
        }
    }

    /** Whether a promise breaks although nothing goes wrong. */
    public boolean isBrokenAnyway() {
        return trials.getFirst().has(Answer.YES);
    }

    /** Whether every promise is decided under every upset. */
    public boolean isComplete() {
        return trials.stream().noneMatch(trial -> trial.has(Answer.OPEN));
    }

    /** The answer in a sentence or a few. */
    public String headline() {
        if (isBrokenAnyway()) {
            return "It breaks even with no fault.";
        }
        return Stream.of(
                        sentence("It breaks under ", trial -> trial.has(Answer.YES)),
                        sentence("It withstands ", trial -> !trial.has(Answer.YES) && !trial.has(Answer.OPEN)),
                        sentence("It is undecided under ", trial -> !trial.has(Answer.YES) && trial.has(Answer.OPEN)))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
    }

    private Optional<String> sentence(String start, Predicate<Trial> test) {
        List<String> upsets = trials.stream()
                .skip(1)
                .filter(test)
                .map(trial -> trial.upset().words())
                .toList();
        if (upsets.size() < 2) {
            return upsets.stream().findFirst().map(only -> start + only + ".");
        }
        return Optional.of(
                start + String.join(", ", upsets.subList(0, upsets.size() - 1)) + " and " + upsets.getLast() + ".");
    }
}
