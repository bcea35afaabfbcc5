package org.synclab.space;

/** How a {@link LocalSpace} behaves. It is immutable: start from {@link #DEFAULT}. */
public final class SpaceOptions {
    /** The capacity of a space without a bound. */
    public static final int UNBOUNDED = Integer.MAX_VALUE;

    /** Oldest match, longest waiter, no bound. */
    public static final SpaceOptions DEFAULT = new SpaceOptions(Choice.OLDEST, Wake.FIFO, UNBOUNDED, 1);

    private final Choice choice;
    private final Wake wake;
    private final int capacity;
    private final long seed;

    private SpaceOptions(Choice choice, Wake wake, int capacity, long seed) {
        if (capacity < 1) {
            throw new IllegalArgumentException("the capacity must be at least 1, not " + capacity);
        }
        this.choice = choice;
        this.wake = wake;
        this.capacity = capacity;
        this.seed = seed;
    }

    /** Which match an operation gets. */
    public Choice choice() {
        return choice;
    }

    /** Which waiter a new tuple goes to. */
    public Wake wake() {
        return wake;
    }

    /** The most tuples that the space holds, those on lease included. */
    public int capacity() {
        return capacity;
    }

    /** The source of {@link Choice#RANDOM} and {@link Wake#ANY}. */
    public long seed() {
        return seed;
    }

    /** These options with another choice. */
    public SpaceOptions withChoice(Choice other) {
        return new SpaceOptions(other, wake, capacity, seed);
    }

    /** These options with another waiter policy. */
    public SpaceOptions withWake(Wake other) {
        return new SpaceOptions(choice, other, capacity, seed);
    }

    /** These options with another capacity, which must be at least 1. */
    public SpaceOptions withCapacity(int other) {
        return new SpaceOptions(choice, wake, other, seed);
    }

    /** These options with another seed. */
    public SpaceOptions withSeed(long other) {
        return new SpaceOptions(choice, wake, capacity, other);
    }
}
