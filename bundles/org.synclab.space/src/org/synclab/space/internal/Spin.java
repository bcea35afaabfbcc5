package org.synclab.space.internal;

/** Waits briefly without sleeping: a step, or an answer, often takes less time than putting a thread to sleep. */
final class Spin {
    /** How often to look before sleeping. More than this holds up the other thread when cores are scarce. */
    static final int LOOKS = Runtime.getRuntime().availableProcessors() > 1 ? 32 : 0;

    private static final int PAUSES = 4;

    private Spin() {}

    /** Passes the time between two looks. Each look takes the memory away from the core that is writing it. */
    static void pause() {
        for (int i = 0; i < PAUSES; i++) {
            Thread.onSpinWait();
        }
    }
}
