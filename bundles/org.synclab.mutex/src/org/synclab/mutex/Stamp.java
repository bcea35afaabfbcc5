package org.synclab.mutex;

/**
 * A {@link Priority} for clocks that are ints. Those grow for ever, so a check cannot decide endless requests with them.
 *
 * @param time the requester's logical clock when it asked
 * @param site the requester
 */
public record Stamp(int time, int site) implements Comparable<Stamp> {
    /** Whether this request has priority over the other. */
    public boolean precedes(Stamp other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(Stamp other) {
        return time == other.time ? Integer.compare(site, other.site) : Integer.compare(time, other.time);
    }
}
