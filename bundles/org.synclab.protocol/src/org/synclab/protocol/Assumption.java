package org.synclab.protocol;

/** Something about the network or the sites that an algorithm relies on. A later release may add more. */
public enum Assumption {
    /** Messages between two sites arrive in the order sent. */
    FIFO("messages between two sites arrive in order"),
    /** No message is lost, and no link is cut. */
    NO_LOSS("no message is lost"),
    /** No message arrives twice. */
    NO_DUPLICATES("no message arrives twice"),
    /** No site crashes. */
    NO_CRASHES("no site crashes"),
    /** No link is cut, though single messages may be lost. */
    NO_PARTITIONS("the network is never partitioned"),
    /**
     * A {@linkplain Site#setPatientTimer patient timer} fires only while no message is in flight. A check grants this to an
     * installed algorithm that declares it; a student's file gets it only from the scenario.
     */
    ACCURATE_TIMEOUTS("timeouts are accurate");

    private final String statement;

    Assumption(String statement) {
        this.statement = statement;
    }

    /** The assumption as a clause, such as "no message is lost". */
    public String statement() {
        return statement;
    }
}
