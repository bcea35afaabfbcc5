package org.synclab.engine;

import java.util.List;
import org.synclab.trace.Choice;

/** Something that can happen next. What is still open within it, the {@link Chooser} decides. */
public interface Step {
    /** See {@link Choice#verb}. */
    String verb();

    /** See {@link Choice#actor}. */
    String actor();

    /** See {@link Choice#peer}. */
    default String peer() {
        return "";
    }

    /** An immutable object whose text is the {@link Choice#subject}. */
    Object subject();

    /** See {@link Choice#rank}. */
    default int rank() {
        return 0;
    }

    /**
     * Whom the step is fair to: a party that can move all the time must move some time. It is the same small int in
     * every state of one search, and is asked for only there.
     */
    int party();

    /** What a fair run makes of a step. */
    enum Fairness {
        /** Its party must move some time, if it can all the time. */
        OWED,
        /** It may be taken for ever, or never. */
        OPTIONAL,
        /** It may be taken any finite number of times, so no cycle of starvation holds it. */
        FINITE
    }

    /** What a fair run makes of it in the present state. */
    default Fairness fairness() {
        return Fairness.OWED;
    }

    /** Whether a timed run takes it before the others that are due at the same time. */
    default boolean comesFirst() {
        return false;
    }

    /** The step in a user's words, such as "Deliver Reply from site 1 to site 2". */
    String describe();

    /** The step by its meaning. */
    default Choice choice(List<String> draws) {
        return new Choice(verb(), actor(), peer(), subject().toString(), rank(), draws);
    }
}
