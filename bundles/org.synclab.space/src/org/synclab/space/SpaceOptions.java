package org.synclab.space;

/**
 * How a {@link LocalSpace} behaves.
 *
 * @param choice which match an operation gets
 * @param wake which waiter a new tuple goes to
 * @param capacity the most tuples that the space holds, those on lease included
 * @param seed the source of {@link Choice#RANDOM} and {@link Wake#ANY}
 */
public record SpaceOptions(Choice choice, Wake wake, int capacity, long seed) {
    /** The capacity of a space without a bound. */
    public static final int UNBOUNDED = Integer.MAX_VALUE;

    /** Oldest match, longest waiter, no bound. */
    public static final SpaceOptions DEFAULT = new SpaceOptions(Choice.OLDEST, Wake.FIFO, UNBOUNDED, 1);

    /** Refuses a capacity below 1. */
    public SpaceOptions {
        if (capacity < 1) {
            throw new IllegalArgumentException("the capacity must be at least 1, not " + capacity);
        }
    }

    /** These options with another choice. */
    public SpaceOptions withChoice(Choice other) {
        return new SpaceOptions(other, wake, capacity, seed);
    }

    /** These options with another waiter policy. */
    public SpaceOptions withWake(Wake other) {
        return new SpaceOptions(choice, other, capacity, seed);
    }

    /** These options with another capacity. */
    public SpaceOptions withCapacity(int other) {
        return new SpaceOptions(choice, wake, other, seed);
    }

    /** These options with another seed. */
    public SpaceOptions withSeed(long other) {
        return new SpaceOptions(choice, wake, capacity, other);
    }
}
