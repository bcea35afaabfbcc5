package org.synclab.protocol;

/**
 * Takes what an algorithm or a referee has to say about a scenario's options, before anything runs. Only SyncLab
 * implements it, and a later release may add methods.
 */
public interface Review {
    /** Refuses the scenario. The message is shown at that option. */
    void error(String option, String message);

    /** Lets the scenario run, with a warning at that option. */
    void warn(String option, String message);

    /** Says that an option has no effect, which draws a warning if the scenario sets it. */
    void ignore(String option, String reason);

    /** Adds to {@link Algorithm#assumes} something that the algorithm relies on only with these options. */
    void assume(Assumption assumption);

    /** Reports something that follows from the options, such as the size of a quorum. */
    void fact(String name, String value);

    /** States the theoretical number of messages per unit of work (see {@link Kind#unit}), for charts. */
    void cost(double least, double most);
}
