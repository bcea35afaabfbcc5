package org.synclab.linda.internal.run;

/** Operations take no time. But while others sleep, a process that keeps busy pays for it, or none would ever wake. */
final class Pace {
    private static final int FREE_STEPS = 1000;
    private static final int STEPS_PER_UNIT = 10;

    private long instant;
    private int steps;

    /** A child's pace, so that a chain of spawns pays as one process does. */
    Pace copy() {
        Pace copy = new Pace();
        copy.instant = instant;
        copy.steps = steps;
        return copy;
    }

    /** Counts a step that is about to be offered, and says from when it may be taken. */
    long due(long now, boolean othersSleep) {
        if (now > instant || !othersSleep) {
            instant = now;
            steps = 0;
        }
        if (++steps > FREE_STEPS) {
            instant = now + 1;
            steps = FREE_STEPS - STEPS_PER_UNIT;
        }
        return instant;
    }

    /** From when its next step may be taken. */
    long instant() {
        return instant;
    }
}
