package org.synclab.language.value;

import java.util.List;
import org.synclab.space.text.Literals;

/** A tuple. Like template matching, {@code equals} tells {@code 1} from {@code 1.0}. */
public record TupleValue(List<Object> fields) {
    /** Copies the fields, and refuses a tuple that is too large or too deeply nested. */
    public TupleValue {
        fields = Values.list(fields);
    }

    /** The tuple of these fields. */
    public static TupleValue of(Object... fields) {
        return new TupleValue(Values.listOf(fields));
    }

    /** The number of fields. */
    public int size() {
        return fields.size();
    }

    /** The field at an index counted from 0. */
    public Object get(int index) {
        return fields.get(index);
    }

    @Override
    public String toString() {
        return Literals.tuple(fields);
    }
}
