package org.synclab.engine;

/** Learns of each step as it becomes enabled, with the time at which it is due. By default, time is ignored. */
public interface Agenda {
    /** For drivers that ask the world for its enabled steps instead. */
    Agenda NONE = new Agenda() {};

    /** The current time. */
    default long now() {
        return 0;
    }

    /** The time after a delay drawn from min to max. */
    default long after(long min, long max) {
        return 0;
    }

    /** Draws whether something with that probability happens. */
    default boolean happens(double probability) {
        return false;
    }

    /** The step is enabled, and is to be taken at that time, or now if that has passed. */
    default void offer(Step step, long due) {}
}
