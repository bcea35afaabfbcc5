package org.synclab.space;

import java.util.List;
import java.util.Locale;
import org.synclab.space.internal.Fields;

/** A field of a {@link Template} that matches any value, or any value of one type. */
public enum Formal {
    /** Any value. */
    ANY,
    /** Any {@code Long}. */
    INT,
    /** Any {@code Double}. */
    FLOAT,
    /** Any {@code Boolean}. */
    BOOL,
    /** Any {@code String}. */
    STRING,
    /** Any {@link Tuple}. */
    TUPLE,
    /** Any {@code List}. */
    LIST;

    /**
     * The type that a value has in a tuple; never {@link #ANY}.
     *
     * @throws IllegalArgumentException if {@link Tuple#of} takes no value of its class
     */
    public static Formal typeOf(Object value) {
        if (value instanceof Long) {
            return INT;
        } else if (value instanceof String) {
            return STRING;
        } else if (value instanceof Double) {
            return FLOAT;
        } else if (value instanceof Boolean) {
            return BOOL;
        } else if (value instanceof Tuple) {
            return TUPLE;
        }
        return value instanceof List ? LIST : typeOf(Fields.freeze(value));
    }

    /** Whether a value matches, as a field of a tuple. */
    public boolean accepts(Object value) {
        return this == ANY || this == typeOf(value);
    }

    /** The formal as Linda writes it: {@code _} or {@code _: int}. */
    @Override
    public String toString() {
        return this == ANY ? "_" : "_: " + name().toLowerCase(Locale.ROOT);
    }
}
