package org.synclab.linda.internal.vm;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.Values;
import org.synclab.model.FieldType;

/** A template whose variables have been looked up. Each field is a value, or the {@link FieldType} that it accepts. */
public final class Pattern {
    private final Object[] fields;
    private final int hash;

    /** Takes the array over. */
    public Pattern(Object[] fields) {
        this.fields = fields;
        this.hash = Tuple.hash(fields);
    }

    static String text(Object[] fields) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (Object field : fields) {
            if (field instanceof FieldType type) {
                text.add(type == FieldType.ANY ? "_" : "_: " + type.getLiteral());
            } else {
                text.add(Values.literal(field));
            }
        }
        return text.toString();
    }

    /** Whether a template's field matches a value. */
    public static boolean accepts(Object field, Object value) {
        return field instanceof FieldType type
                ? type == FieldType.ANY || type == Values.typeOf(value)
                : field.equals(value);
    }

    public int size() {
        return fields.length;
    }

    public Object get(int index) {
        return fields[index];
    }

    public List<Object> fields() {
        return List.of(fields);
    }

    public boolean matches(Tuple tuple) {
        if (tuple.size() != fields.length) {
            return false;
        }
        for (int i = 0; i < fields.length; i++) {
            if (!accepts(fields[i], tuple.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** Whether some tuple matches both. */
    public boolean overlaps(Pattern other) {
        if (other.size() != fields.length) {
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
        return Stream.of(fields).anyMatch(FieldType.class::isInstance) ? null : new Tuple(fields);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pattern pattern && hash == pattern.hash && Arrays.equals(fields, pattern.fields);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return text(fields);
    }
}
