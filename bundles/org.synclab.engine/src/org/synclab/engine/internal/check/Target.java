package org.synclab.engine.internal.check;

import org.synclab.engine.check.Query;

/** What a check looks for and a finite run can show. */
sealed interface Target {
    /** Whether the run shows it in its present state. */
    boolean isMet(Outing run);

    /** The same for the last state of a run, where a longer look pays. */
    default boolean isMetAtLast(Outing run) {
        return isMet(run);
    }

    /** Whether a run that has not ended shows it if it is caught in a {@link Trap}, which only a search can tell. */
    default boolean isMetInTrap(Outing run) {
        return false;
    }

    /** Whether it is shown where a run ends, so that all which is left to do must be done first. */
    default boolean needsEnd() {
        return true;
    }

    /** A violation of that name. */
    record Broken(String name) implements Target {
        @Override
        public boolean isMet(Outing run) {
            return run.breaks(name);
        }

        @Override
        public boolean needsEnd() {
            return false;
        }
    }

    /** A deadlock or a livelock. */
    record Deadlock() implements Target {
        @Override
        public boolean isMet(Outing run) {
            return run.isOver() && run.world.isAnyoneBlocked();
        }

        @Override
        public boolean isMetAtLast(Outing run) {
            return run.hasEnded() ? isMet(run) : run.world.isStuck();
        }

        @Override
        public boolean isMetInTrap(Outing run) {
            return true;
        }
    }

    /** A state for the query's probe of that index. */
    record Probed(int index, Query.Probe probe) implements Target {
        @Override
        public boolean isMet(Outing run) {
            return (run.hasEnded() || !probe.onlyAtEnds()) && run.passes(probe);
        }

        @Override
        public boolean isMetInTrap(Outing run) {
            return run.passes(probe);
        }

        @Override
        public boolean needsEnd() {
            return probe.onlyAtEnds();
        }
    }

    /** An end at which the query's response of that index is still owed. */
    record Unanswered(int index) implements Target {
        @Override
        public boolean isMet(Outing run) {
            return run.hasEnded() && run.owes(index);
        }
    }
}
