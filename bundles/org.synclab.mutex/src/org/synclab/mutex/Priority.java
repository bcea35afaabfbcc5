package org.synclab.mutex;

import org.synclab.protocol.LogicalTime;

/**
 * A request's place in the order that all sites agree on: the earlier time wins, and on a tie the smaller site.
 *
 * @param time the requester's logical clock when it asked
 * @param site the requester
 */
public record Priority(LogicalTime time, int site) implements Comparable<Priority> {
    /** Whether this request goes before the other. */
    public boolean precedes(Priority other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(Priority other) {
        int order = time.compareTo(other.time);
        return order != 0 ? order : Integer.compare(site, other.site);
    }
}
