package org.synclab.protocol;

/**
 * A duration that is drawn anew each time. A check ignores it.
 *
 * @param min the shortest duration
 * @param max the longest duration
 */
public record Span(long min, long max) {
    /** No time at all. */
    public static final Span NONE = new Span(0, 0);

    /** Refuses a negative or empty range. */
    public Span {
        if (min < 0 || max < min) {
            throw new IllegalArgumentException(min + ".." + max + " is no duration");
        }
    }

    /** Always this duration. */
    public static Span of(long exactly) {
        return new Span(exactly, exactly);
    }

    @Override
    public String toString() {
        return min == max ? Long.toString(min) : min + ".." + max;
    }
}
