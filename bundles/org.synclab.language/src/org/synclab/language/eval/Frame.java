package org.synclab.language.eval;

import org.synclab.language.Limits;
import org.synclab.language.value.EvaluationException;

/** The variables of the quantifiers in one evaluation. A scope only passes it on. */
public final class Frame {
    /** Shared by all expressions without variables, which never write to it. */
    static final Frame EMPTY = new Frame(0);

    private final Object[] slots;
    private long rounds;

    Frame(int size) {
        slots = new Object[size];
    }

    Object get(int slot) {
        return slots[slot];
    }

    void bind(int slot, Object value) {
        if (++rounds > Limits.QUANTIFIER_ROUNDS) {
            throw new EvaluationException("forall, exists and comprehensions may make at most "
                    + Limits.QUANTIFIER_ROUNDS + " rounds in one expression");
        }
        set(slot, value);
    }

    void set(int slot, Object value) {
        slots[slot] = value;
    }
}
