package org.synclab.linda.internal.vm;

/** The sizes past which a run ends as a violation. */
public final class Bounds {
    /** Calls of procs inside one another. */
    public static final int DEPTH = 10_000;

    /** Rounds of loops and calls by one process in one step. Prints, draws and long values count as several. */
    public static final int ROUNDS = 10_000_000;

    /** Processes alive at once. */
    public static final int PROCESSES = 100_000;

    /** Tuples in the space at once. */
    public static final int TUPLES = 2_000_000;

    /** Operations and sections in {@code init}. */
    public static final int INIT_STEPS = 2_000_000;

    /** The longest sleep, which keeps the clock from overflowing. */
    public static final long SLEEP = 1_000_000_000;

    /** The complaint about more than {@link #ROUNDS}. */
    public static final String ENDLESS =
            "local computation goes on for more than " + ROUNDS + " rounds without an operation, a section or a sleep";

    private Bounds() {}
}
