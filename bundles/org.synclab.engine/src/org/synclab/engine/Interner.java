package org.synclab.engine;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers immutable values from 0, so that a state can be a vector of small ints. Safe for several threads.
 *
 * @param <T> values with proper equality
 */
public final class Interner<T> {
    private final Map<T, Integer> ids = new ConcurrentHashMap<>();
    private volatile Object[] values = new Object[64];

    /** The value's number, which is new if no equal value has one. */
    public int id(T value) {
        Integer id = ids.get(value);
        return id != null ? id : add(value);
    }

    /** The first value that got this number. */
    @SuppressWarnings("unchecked") // Only values of T are put in.
    public T get(int id) {
        return (T) values[id];
    }

    /** How many values there are. */
    public int size() {
        return ids.size();
    }

    private synchronized int add(T value) {
        Integer known = ids.get(value);
        if (known != null) {
            return known;
        }
        int id = ids.size();
        Object[] grown = id < values.length ? values : Arrays.copyOf(values, id * 2);
        grown[id] = Objects.requireNonNull(value);
        values = grown;
        ids.put(value, id);
        return id;
    }
}
