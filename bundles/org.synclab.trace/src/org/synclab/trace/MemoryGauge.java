package org.synclab.trace;

/** Says when the heap is nearly full, so that long work can stop while there is room to report. */
public final class MemoryGauge {
    private static final double LOOK = 0.8;
    private static final double LOW = 0.7;

    private final Runtime runtime = Runtime.getRuntime();

    /** Collects garbage only once the heap seems full, so calling this often is cheap. */
    public boolean isLow() {
        if (used() < LOOK) {
            return false;
        }
        System.gc();
        return used() > LOW;
    }

    private double used() {
        return (runtime.totalMemory() - runtime.freeMemory()) / (double) runtime.maxMemory();
    }
}
