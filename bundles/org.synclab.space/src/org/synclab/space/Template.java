package org.synclab.space;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.internal.Fields;
import org.synclab.space.text.Literals;

/** An immutable pattern for tuples of one length. Each field is a value, which must be equal, or a {@link Formal}. */
public final class Template {
    private final Object[] fields;
    private final @Nullable Predicate<Tuple> condition;

    private Template(Object[] fields, @Nullable Predicate<Tuple> condition) {
        this.fields = fields;
        this.condition = condition;
    }

    /** Makes a template of formals and values. Fields are treated as {@link Tuple#of} treats them. */
    public static Template of(Object... fields) {
        Object[] frozen = new Object[fields.length];
        for (int i = 0; i < frozen.length; i++) {
            Object field = fields[i];
            frozen[i] = field instanceof Formal ? field : Fields.freeze(field);
        }
        return new Template(frozen, null);
    }

    /** Makes a template with one field for each element, as {@link #of} does. */
    public static Template copyOf(List<?> fields) {
        return of(fields.toArray());
    }

    /**
     * This template, narrowed to the tuples that pass a test. The test runs under the space's lock, on any thread: it
     * must be quick and depend on the tuple alone. One that throws counts as failed. It is not indexed, and cannot be
     * sent to a server.
     */
    public Template where(Predicate<Tuple> test) {
        Predicate<Tuple> earlier = condition;
        return new Template(fields, earlier == null ? test : tuple -> earlier.test(tuple) && test.test(tuple));
    }

    /** Whether {@link #where} has narrowed this template. */
    public boolean hasCondition() {
        return condition != null;
    }

    /** The number of fields. */
    public int size() {
        return fields.length;
    }

    /** The value or {@link Formal} at an index, counted from 0. */
    public Object get(int index) {
        return fields[index];
    }

    /** All fields, as an immutable list. */
    public List<Object> fields() {
        return List.of(fields);
    }

    /** Whether the tuple has this template's length and each of its fields matches. */
    public boolean matches(Tuple tuple) {
        if (tuple.size() != fields.length) {
            return false;
        }
        for (int i = 0; i < fields.length; i++) {
            Object field = fields[i];
            Object value = tuple.get(i);
            if (field != value && !(field instanceof Formal formal ? formal.accepts(value) : field.equals(value))) {
                return false;
            }
        }
        Predicate<Tuple> test = condition;
        return test == null || passes(test, tuple);
    }

    private static boolean passes(Predicate<Tuple> test, Tuple tuple) {
        try {
            return test.test(tuple);
        } catch (RuntimeException e) {
            // One waiter's test must not break somebody else's out.
            return false;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Template template
                && Arrays.equals(fields, template.fields)
                && Objects.equals(condition, template.condition);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(fields);
    }

    /** The template as Linda writes it: {@code ("fork", _: int)}. */
    @Override
    public String toString() {
        return Literals.tuple(fields());
    }
}
