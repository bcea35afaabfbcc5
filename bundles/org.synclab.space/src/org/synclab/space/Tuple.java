package org.synclab.space;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.internal.Fields;
import org.synclab.space.text.Literals;

/**
 * An immutable sequence of values: {@code Long}, {@code Double}, {@code Boolean}, {@code String}, {@code Tuple} or
 * an immutable {@code List} of these. Fields are equal only if their types are: {@code 1} is not {@code 1.0}.
 */
public final class Tuple {
    private final Object[] fields;
    private final List<String> labels;

    private Tuple(Object[] fields, List<String> labels) {
        this.fields = fields;
        this.labels = labels;
    }

    /**
     * Makes a tuple. Smaller integers become {@code Long}, a {@code Float} a {@code Double} and a {@code Character}
     * a {@code String}; lists are copied at every depth.
     *
     * @throws IllegalArgumentException if a field is null or of another type
     */
    public static Tuple of(Object... fields) {
        Object[] values = new Object[fields.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Fields.freeze(fields[i]);
        }
        return new Tuple(values, List.of());
    }

    /** Makes a tuple with one field for each element, as {@link #of} does. */
    public static Tuple copyOf(List<?> fields) {
        return of(fields.toArray());
    }

    /** The number of fields. */
    public int size() {
        return fields.length;
    }

    /** The field at an index, counted from 0. */
    public Object get(int index) {
        return fields[index];
    }

    /** The field at an index, which must be an int. */
    public long getLong(int index) {
        return (Long) fields[index];
    }

    /** The field at an index, which must be a float. */
    public double getDouble(int index) {
        return (Double) fields[index];
    }

    /** The field at an index, which must be a bool. */
    public boolean getBoolean(int index) {
        return (Boolean) fields[index];
    }

    /** The field at an index, which must be a string. */
    public String getString(int index) {
        return (String) fields[index];
    }

    /** The field at an index, which must be a tuple. */
    public Tuple getTuple(int index) {
        return (Tuple) fields[index];
    }

    /** All fields, as an immutable list. */
    public List<Object> fields() {
        return List.of(fields);
    }

    /**
     * This tuple with a label on each field. Labels travel with a tuple but play no part in matching or equality. A
     * gateway to a system with finer types notes there what each value was, such as a 32-bit integer.
     */
    public Tuple labelled(List<String> fieldLabels) {
        if (fieldLabels.size() != fields.length) {
            throw new IllegalArgumentException(fieldLabels.size() + " labels for " + fields.length + " fields");
        }
        return new Tuple(fields, List.copyOf(fieldLabels));
    }

    /** One label for each field, or none at all. */
    public List<String> labels() {
        return labels;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tuple tuple && Arrays.equals(fields, tuple.fields);
    }

    @Override
    public int hashCode() {
        int hash = fields.length;
        for (Object field : fields) {
            hash = Fields.mix(hash, field.hashCode());
        }
        return hash;
    }

    /** The tuple as Linda writes it: {@code ("fork", 1)}. */
    @Override
    public String toString() {
        return Literals.tuple(fields());
    }
}
