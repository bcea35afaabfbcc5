package org.synclab.interpreter;

/** One instruction of a stack machine. */
public sealed interface Instruction permits Compute, Request {
    /** The instructions of the same routine that may follow it. */
    default int[] successors(int pc) {
        return new int[] {pc + 1};
    }

    /** Takes out the variables that it always overwrites. */
    default Liveness writes(Liveness live) {
        return live;
    }

    /** Adds the variables that it reads. */
    default Liveness reads(Liveness live) {
        return live;
    }
}
