package org.synclab.protocol;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.StampMeter;

/**
 * A stamp: the reading of a logical clock. It can be raised, compared and printed, but gives its number to no handler. So a
 * check can take states for one that differ only by a shift of their stamps, and decide what a growing int leaves open.
 */
public final class LogicalTime implements Comparable<LogicalTime> {
    /** Where every clock starts. */
    public static final LogicalTime ZERO = new LogicalTime(0);

    private final long time;

    private LogicalTime(long time) {
        this.time = time;
    }

    /** One tick later. */
    public LogicalTime next() {
        return plus(1);
    }

    /** So many ticks later, which should be a small constant. */
    public LogicalTime plus(long ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("a logical time cannot go back by " + -ticks);
        }
        return StampMeter.raised(this, time, ticks, new LogicalTime(Math.addExact(time, ticks)));
    }

    /** The later of the two. */
    public LogicalTime max(LogicalTime other) {
        return isBefore(other) ? other : this;
    }

    /** The earlier of the two. */
    public LogicalTime min(LogicalTime other) {
        return isAfter(other) ? other : this;
    }

    /** Whether this is the earlier one. */
    public boolean isBefore(LogicalTime other) {
        return compareTo(other) < 0;
    }

    /** Whether this is the later one. */
    public boolean isAfter(LogicalTime other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(LogicalTime other) {
        return StampMeter.compare(this, time, other, other.time);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LogicalTime that && compareTo(that) == 0;
    }

    /** The same for all, since the order of a hash table would give the number away. */
    @Override
    public int hashCode() {
        return 0;
    }

    /** Its number, for people to read. */
    @Override
    public String toString() {
        return StampMeter.text(time);
    }
}
