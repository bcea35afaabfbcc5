package org.synclab.linda.internal.vm;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Activation;
import org.synclab.language.value.Values;
import org.synclab.model.FieldType;
import org.synclab.trace.Fielded;

/** What a tuple and a template have in common. Each field is a value or, in a template, the type that it accepts. Both carry their space, so one store serves all spaces. */
public abstract sealed class Fields implements Fielded permits Tuple, Pattern {
    /** The name of the space that is not declared. */
    public static final String DEFAULT_SPACE = "";

    final String space;
    final Object[] fields;
    private final int hash;

    Fields(String space, Object[] fields) {
        this.space = space;
        this.fields = fields;
        this.hash = Activation.hash(fields) + space.hashCode();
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

    @Override
    public final String space() {
        return space;
    }

    public final int size() {
        return fields.length;
    }

    public final Object get(int index) {
        return fields[index];
    }

    public final List<Object> fields() {
        return List.of(fields);
    }

    @Override
    public final List<Field> shape() {
        return Stream.of(fields)
                .map(field -> field instanceof FieldType type
                        ? new Field(type.getLiteral(), null)
                        : new Field(Values.typeName(field), Values.literal(field)))
                .toList();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Fields that
                && hash == that.hash
                && getClass() == that.getClass()
                && space.equals(that.space)
                && Arrays.equals(fields, that.fields);
    }

    @Override
    public final int hashCode() {
        return hash;
    }

    @Override
    public final String toString() {
        return space.isEmpty() ? text(fields) : text(fields) + AT + space;
    }
}
