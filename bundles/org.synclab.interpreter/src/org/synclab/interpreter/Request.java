package org.synclab.interpreter;

import org.eclipse.jdt.annotation.Nullable;

/** An instruction that needs something of the world that the machine runs in. */
public non-sealed interface Request extends Instruction {
    /** What a machine has stopped for. */
    interface Halt {}

    /** Pops its operands and says what it waits for, or null if the machine goes straight on. */
    @Nullable
    Halt need(Machine machine);

    /** Takes the answer. */
    default void resume(Machine machine, Halt need, Object answer) {}

    /** What it adds to the outlook of the code before it. */
    default Outlook outlook() {
        return Outlook.ACTING;
    }
}
