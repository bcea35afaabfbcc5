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
 */
public record Judgement(Goal goal, Answer answer, String reason, Optional<Trace> evidence, boolean lackedMemory) {
    /** One that the machine had no part in. */
    public Judgement(Goal goal, Answer answer, String reason, Optional<Trace> evidence) {
        this(goal, answer, reason, evidence, false);
    }

    /** Whether the expectation holds. */
    public boolean passed() {
        return answer == Answer.YES;
    }
}
