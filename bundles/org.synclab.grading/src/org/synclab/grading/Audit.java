package org.synclab.grading;

import java.util.List;
import java.util.Optional;
import org.synclab.trace.Trace;

/**
 * What an {@link Auditor} has found out about a lab.
 *
 * @param failed the lines that the solution does not pass; if there are any, nothing was changed in it
 * @param free the lines that the starter files earn
 * @param room for each check, how near the solution comes to its limit
 * @param changes how many changes there were to try
 * @param mutants the changed solutions that were judged, which are fewer if the audit was stopped
 */
public record Audit(List<Mark> failed, List<Criterion> free, List<Room> room, int changes, List<Mutant> mutants) {
    /**
     * The size of one check.
     *
     * @param criterion the line
     * @param states how many the solution needs
     * @param maxStates how many the lab allows
     */
    public record Room(Criterion criterion, long states, long maxStates) {
        /** A right but untidy solution can have so many times the states of a tidy one. */
        public static final int ADVISED = 30;

        /** How many times the solution's states would fit. */
        public long factor() {
            return maxStates / Math.max(1, states);
        }

        /** Whether a right solution may well reach the limit. */
        public boolean isTight() {
            return factor() < ADVISED;
        }
    }

    /** What became of a changed solution. */
    public enum Fate {
        /** It does not compile. */
        INVALID,
        /** It loses points. */
        CAUGHT,
        /** It fails no line, but has too many states to follow, or a figure without a bound. */
        UNDECIDED,
        /** It earns full marks, and no other size or seed shows a fault. */
        SURVIVED,
        /** It earns full marks, and is wrong. */
        ESCAPED
    }

    /**
     * A changed solution.
     *
     * @param mutation the change
     * @param fate what became of it
     * @param gap what it fails, if it has escaped
     */
    public record Mutant(Mutation mutation, Fate fate, Optional<Gap> gap) {}

    /**
     * A line that the lab lacks: the solution passes it, and a mutant with full marks does not.
     *
     * @param scenario where it would go
     * @param line its text
     * @param reason why the mutant fails it
     * @param run shows that, if a run can
     */
    public record Gap(String scenario, String line, String reason, Optional<Trace> run) {}

    /** The mutants with that fate. */
    public List<Mutant> with(Fate fate) {
        return mutants.stream().filter(mutant -> mutant.fate == fate).toList();
    }

    /** Whether the lab is shown to give a wrong mark. */
    public boolean foundFault() {
        return !failed.isEmpty() || !free.isEmpty() || !with(Fate.ESCAPED).isEmpty();
    }

    /** Whether every change was tried. */
    public boolean isComplete() {
        return mutants.size() == changes;
    }
}
