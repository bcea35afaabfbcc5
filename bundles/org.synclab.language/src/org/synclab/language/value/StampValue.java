package org.synclab.language.value;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.StampMeter;

/**
 * A logical time. Code can only raise it by a constant and compare it with other stamps, so what a program does depends
 * on the order of its stamps and the gaps between them, never on their numbers. See {@link Values#mapStamps}.
 */
public record StampValue(long time) implements Comparable<StampValue> {
    /** The end of a message about anything else that was tried with a stamp. */
    public static final String RULE =
            "; a stamp can only be raised by a constant, compared with another stamp, given to max or min, and printed";

    StampValue raised(long step) {
        if (step < 0) {
            throw new EvaluationException("cannot lower the stamp " + time + RULE);
        }
        if (time > Long.MAX_VALUE - step) {
            throw new EvaluationException("overflow: " + time + " + " + step + " does not fit a stamp");
        }
        return StampMeter.raised(this, time, step, new StampValue(time + step));
    }

    @Override
    public int compareTo(StampValue other) {
        return StampMeter.compare(this, time, other, other.time);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StampValue that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return StampMeter.hash(time);
    }

    @Override
    public String toString() {
        return StampMeter.text(time);
    }
}
