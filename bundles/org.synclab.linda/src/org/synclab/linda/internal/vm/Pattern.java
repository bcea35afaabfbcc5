package org.synclab.linda.internal.vm;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.Values;
import org.synclab.model.FieldType;

/** A template whose variables have been looked up. Each field is a value, or the {@link FieldType} that it accepts. */
public final class Pattern extends Fields {
    /** Stands for a space that the text of a program does not tell. */
    public static final String ANY_SPACE = "?";

    /** Takes the array over. */
    public Pattern(String space, Object[] fields) {
        super(space, fields);
    }

    /** Whether a template's field matches a value. */
    public static boolean accepts(Object field, Object value) {
        return field instanceof FieldType type
                ? type == FieldType.ANY || type == Values.typeOf(value)
                : field.equals(value);
    }

    public boolean matches(Tuple tuple) {
        if (!mayHold(tuple)) {
            return false;
        }
        for (int i = 0; i < fields.length; i++) {
            if (!accepts(fields[i], tuple.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean mayHold(Tuple tuple) {
        return tuple.size() == fields.length && (space.equals(tuple.space) || space.equals(ANY_SPACE));
    }

    /** Whether it matches as a property sees it, where a stamp also is the int of its time. */
    public boolean matchesUnstamped(Tuple tuple) {
        return mayHold(tuple)
                && IntStream.range(0, fields.length)
                        .allMatch(i ->
                                accepts(fields[i], tuple.get(i)) || accepts(fields[i], Values.unstamped(tuple.get(i))));
    }

    /** Whether some tuple matches both. */
    public boolean overlaps(Pattern other) {
        if (other.size() != fields.length || !space.equals(other.space)) {
            return false;
        }
        for (int i = fields.length - 1; i >= 0; i--) {
            if (!overlap(fields[i], other.fields[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean overlap(Object a, Object b) {
        if (!(b instanceof FieldType)) {
            return accepts(a, b);
        }
        return a instanceof FieldType ? a == b || a == FieldType.ANY || b == FieldType.ANY : accepts(b, a);
    }

    /** The only tuple that matches, or null if a field is open. */
    public @Nullable Tuple onlyMatch() {
        return Stream.of(fields).anyMatch(FieldType.class::isInstance) ? null : new Tuple(space, fields);
    }
}
