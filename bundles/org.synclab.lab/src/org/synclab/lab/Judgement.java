package org.synclab.lab;

import java.util.Optional;
import org.synclab.engine.check.Answer;
import org.synclab.trace.Trace;

/**
 * The verdict on one {@code expect} line.
 *
 * @param goal the line
 * @param answer yes if it passed; open, which is no pass, if it was not decided
 * @param reason why it did not pass, or empty
 * @param evidence a run that shows why it failed, if one does
 * @param lackedMemory whether it is open because memory ran low, which is up to the machine
 * @param caveat why a pass says less than it seems to, or empty
 * @param states how many its search stored, unless it has failed or made none
 */
public record Judgement(
        Goal goal,
        Answer answer,
        String reason,
        Optional<Trace> evidence,
        boolean lackedMemory,
        String caveat,
        int states) {
    /** One without a caveat or a search. */
    public Judgement(Goal goal, Answer answer, String reason, Optional<Trace> evidence, boolean lackedMemory) {
        this(goal, answer, reason, evidence, lackedMemory, "", 0);
    }

    /** The same, where the machine had no part in it. */
    public Judgement(Goal goal, Answer answer, String reason, Optional<Trace> evidence) {
        this(goal, answer, reason, evidence, false);
    }

    /** Whether the expectation holds. */
    public boolean passed() {
        return answer == Answer.YES;
    }

    /** Whether it was not decided. */
    public boolean isOpen() {
        return answer == Answer.OPEN;
    }
}
