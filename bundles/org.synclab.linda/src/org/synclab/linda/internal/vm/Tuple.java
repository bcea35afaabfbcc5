package org.synclab.linda.internal.vm;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.model.FieldType;

/** A tuple in the space. Its fields are values of the language. */
public final class Tuple {
    private final Object[] fields;
    private final int hash;

    /** Takes the array over. */
    public Tuple(Object[] fields) {
        this.fields = fields;
        this.hash = hash(fields);
    }

    /** Unlike {@link Arrays#hashCode}, this keeps the tuples of a grid of small numbers apart. */
    static int hash(Object[] fields) {
        int hash = fields.length;
        for (Object field : fields) {
            int own = field instanceof FieldType type ? ~type.ordinal() : field.hashCode();
            hash = Integer.rotateLeft((hash + own) * 0x9E3779B9, 13);
        }
        return hash;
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tuple tuple && hash == tuple.hash && Arrays.equals(fields, tuple.fields);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return Pattern.text(fields);
    }
}
