package org.synclab.linda.internal.vm;

/** Answers that are no values of the language. */
public enum Signal {
    /** What was needed is done; for {@link Need.MaySleep}, the sleep is kept. */
    DONE,
    /** There is no match; for {@link Need.MaySleep}, the sleep is skipped. */
    NO,
    /** The process stays at its {@code in} or {@code read}, as a waiter. */
    WAIT,
    /** The process will never do anything again. */
    IDLE
}
