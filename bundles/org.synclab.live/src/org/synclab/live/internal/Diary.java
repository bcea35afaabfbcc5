package org.synclab.live.internal;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.TimeUnit;

/** What is to be done later, in real time; among things due at once, the earliest entered comes first. */
final class Diary<T> {
    private final long begun = System.nanoTime();
    private final PriorityQueue<Entry<T>> entries =
            new PriorityQueue<>(Comparator.<Entry<T>>comparingLong(Entry::due).thenComparingLong(Entry::order));
    private long entered;

    private record Entry<T>(long due, long order, T item) {}

    /** Milliseconds since it was made. */
    long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - begun);
    }

    void add(T item, long due, boolean first) {
        entries.add(new Entry<>(due, first ? Long.MIN_VALUE + entered++ : entered++, item));
    }

    /** Milliseconds until the next entry is due, but no more than that. */
    long millisToNext(long most) {
        return entries.isEmpty() ? most : Math.clamp(entries.element().due() - now(), 0, most);
    }

    Optional<T> takeDue() {
        return millisToNext(1) == 0
                ? Optional.of(Objects.requireNonNull(entries.remove().item()))
                : Optional.empty();
    }
}
