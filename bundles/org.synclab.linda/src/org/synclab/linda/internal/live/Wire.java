package org.synclab.linda.internal.live;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.synclab.interpreter.Unset;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.model.FieldType;
import org.synclab.space.Formal;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/**
 * Translates between the language's values and the kernel's. The language has no tuples of one field, so these stand
 * for what the kernel has no value for: an unset variable, and a range.
 */
public final class Wire {
    private static final Tuple UNSET = Tuple.of("unset");

    private Wire() {}

    static Tuple tuple(List<Object> fields) {
        return Tuple.copyOf(encodeAll(fields));
    }

    static Template template(Pattern pattern) {
        return Template.copyOf(encodeAll(pattern.fields()));
    }

    static Object[] fields(Tuple tuple) {
        return decodeAll(tuple.fields()).toArray();
    }

    private static List<Object> encodeAll(List<?> values) {
        return Stream.of(values.toArray()).map(Wire::encode).toList();
    }

    /** A value, or the type that a template accepts, as the kernel has it. */
    public static Object encode(Object value) {
        return switch (value) {
            case TupleValue tuple -> tuple(tuple.fields());
            case List<?> list -> encodeAll(list);
            case FieldType type -> Formal.valueOf(type.name());
            case RangeValue range -> Tuple.of(List.of(range.from(), range.to()));
            case Unset unset -> UNSET;
            default -> value;
        };
    }

    static List<Object> decodeAll(List<?> values) {
        return Stream.of(values.toArray()).map(Wire::decode).toList();
    }

    static Object decode(Object value) {
        if (!(value instanceof Tuple tuple)) {
            return value instanceof List<?> list ? Values.list(decodeAll(list)) : value;
        }
        if (tuple.size() > 1) {
            return TupleValue.of(fields(tuple));
        }
        return tuple.get(0) instanceof List<?> ends
                ? RangeValue.between(Objects.requireNonNull(ends.get(0)), Objects.requireNonNull(ends.get(1)))
                : Unset.VALUE;
    }
}
