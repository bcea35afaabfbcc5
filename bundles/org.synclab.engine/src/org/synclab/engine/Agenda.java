package org.synclab.engine;

/** Learns of each step as it becomes enabled, with the time at which it is due. Only timed drivers have one. */
public interface Agenda {
    /** For drivers that ignore time. */
    Agenda NONE = new Agenda() {
        @Override
        public long now() {
            return 0;
        }

        @Override
        public long after(long min, long max) {
            return 0;
        }

        @Override
        public boolean happens(double probability) {
            return false;
        }

        @Override
        public void offer(Step step, long due) {
            // Such drivers ask the world for its enabled steps instead.
        }
    };

    /** The current time. */
    long now();

    /** The time after a delay drawn from min to max. */
    long after(long min, long max);

    /** Draws whether something with that probability happens. */
    boolean happens(double probability);

    /** The step is enabled, and is to be taken at that time, or now if that has passed. */
    void offer(Step step, long due);
}
