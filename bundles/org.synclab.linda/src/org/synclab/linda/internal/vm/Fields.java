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

/** What a tuple and a template have in common. Each field is a value or, in a template, the type that it accepts. */
public abstract sealed class Fields implements Fielded permits Tuple, Pattern {
    final Object[] fields;
    private final int hash;

    Fields(Object[] fields) {
        this.fields = fields;
        this.hash = Activation.hash(fields);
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
                && Arrays.equals(fields, that.fields);
    }

    @Override
    public final int hashCode() {
        return hash;
    }

    @Override
    public final String toString() {
        return text(fields);
    }
}
