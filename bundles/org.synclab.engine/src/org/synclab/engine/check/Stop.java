package org.synclab.engine.check;

/** Why a search ended. */
public enum Stop {
    EXHAUSTED("every reachable state was seen"),
    FOUND("it stopped at its first finding"),
    STATE_LIMIT("it reached the limit on states"),
    TIME_LIMIT("it reached the time limit"),
    MEMORY("memory ran low"),
    BRANCHING("one state has more than " + Stop.MAX_SUCCESSORS + " successors; draw from a smaller range"),
    HUNTED("a hunt tries only some of the schedules"),
    UNCONFIRMED("a fault among the reduced states did not happen on the real ones"),
    CANCELLED("it was stopped");

    /** How many successors one state may have. */
    public static final int MAX_SUCCESSORS = 100_000;

    private final String reason;

    Stop(String reason) {
        this.reason = reason;
    }

    /** The reason as a clause. */
    public String reason() {
        return reason;
    }

    /** Whether a limit, not the scenario, ended the search. */
    public boolean isLimit() {
        return this != EXHAUSTED && this != FOUND;
    }
}
