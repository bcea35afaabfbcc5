package org.synclab.linda.internal.vm;

/** One instruction of a stack machine. */
public sealed interface Instruction permits Compute, Stop {
    /** The instructions of the same routine that may follow it. */
    default int[] successors(int pc) {
        return new int[] {pc + 1};
    }

    /** Names the variables that it always overwrites. */
    default void writes(Liveness live) {}

    /** Names the variables that it reads. */
    default void reads(Liveness live) {}
}
