package org.synclab.linda.internal.vm;

import org.synclab.interpreter.Machine;

/** The sizes past which a run ends as a violation. */
public final class Bounds {

    /** Processes alive at once. */
    public static final int PROCESSES = 100_000;

    /** Tuples in the space at once. */
    public static final int TUPLES = 2_000_000;

    /** Operations and sections in {@code init}. */
    public static final int INIT_STEPS = 2_000_000;

    /** The longest sleep, which keeps the clock from overflowing. */
    public static final long SLEEP = 1_000_000_000;

    /** The complaint about more than {@link Machine#ROUNDS}. */
    public static final String ENDLESS = "local computation goes on for more than " + Machine.ROUNDS
            + " rounds without an operation, a section or a sleep";

    private Bounds() {}
}
