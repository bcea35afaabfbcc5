package org.synclab.linda.internal.live;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.synclab.interpreter.Unset;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.NoneValue;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.SetValue;
import org.synclab.language.value.SpaceValue;
import org.synclab.language.value.StampValue;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Fields;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.model.FieldType;
import org.synclab.space.Formal;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/**
 * Translates between the language's values and the kernel's. The language has no tuples of one field, so these stand
 * for what the kernel has no value for: an unset variable, a range, none, a set, a map, a stamp and a space.
 *
 * <p>The kernel takes all of those for tuples. So in a live run's space the fields are followed by their types, on which
 * a formal such as {@code x: set} is matched. The name of a declared space comes last: all spaces of a program share one of the
 * kernel, which puts their operations in one order.
 */
public final class KernelValues {
    private static final Tuple UNSET = Tuple.of("unset");

    private static final Tuple NONE = Tuple.of("none");

    private KernelValues() {}

    static Tuple tuple(Fields tuple) {
        List<Object> fields = tuple.fields();
        List<Object> typed = new ArrayList<>(encodeAll(fields));
        fields.forEach(field -> typed.add(Values.typeOf(field).getValue()));
        return Tuple.copyOf(addressed(typed, tuple));
    }

    static Template template(Pattern pattern) {
        List<Object> values = new ArrayList<>();
        List<Object> types = new ArrayList<>();
        for (Object field : pattern.fields()) {
            values.add(field instanceof FieldType ? Formal.ANY : encode(field));
            types.add(field instanceof FieldType type && type != FieldType.ANY ? (Object) type.getValue() : Formal.ANY);
        }
        values.addAll(types);
        return Template.copyOf(addressed(values, pattern));
    }

    private static List<Object> addressed(List<Object> fields, Fields owner) {
        return owner.space().isEmpty()
                ? fields
                : Stream.concat(fields.stream(), Stream.of(owner.space())).toList();
    }

    static org.synclab.linda.internal.vm.Tuple read(Tuple tuple) {
        String space = tuple.size() % 2 == 0 ? Fields.DEFAULT_SPACE : tuple.getString(tuple.size() - 1);
        return new org.synclab.linda.internal.vm.Tuple(
                space, decodeAll(tuple.fields().subList(0, tuple.size() / 2)).toArray());
    }

    /** A value, or the type that a template accepts, for a space that is shared with programs in other languages. */
    public static Object shared(Object value) {
        FieldType type = value instanceof FieldType formal ? formal : Values.typeOf(value);
        if (value instanceof NoneValue
                || List.of(FieldType.SET, FieldType.MAP, FieldType.STAMP, FieldType.SPACE)
                        .contains(type)) {
            throw new EvaluationException("this space holds only ints, floats, bools, strings, tuples and lists");
        }
        Values.parts(value).forEach(KernelValues::shared);
        return value instanceof FieldType ? Formal.valueOf(type.name()) : encode(value);
    }

    private static List<Object> encodeAll(List<?> values) {
        return Stream.of(values.toArray()).map(KernelValues::encode).toList();
    }

    static Object encode(Object value) {
        return switch (value) {
            case TupleValue tuple -> Tuple.copyOf(encodeAll(tuple.fields()));
            case List<?> list -> encodeAll(list);
            case SetValue set -> tagged("set", set.elements());
            case MapValue map -> tagged("map", map.keysAndValues());
            case StampValue stamp -> tagged("stamp", List.of(stamp.time()));
            case SpaceValue space -> tagged("space", List.of(space.name()));
            case NoneValue none -> NONE;
            case RangeValue range -> tagged("range", List.of(range.from(), range.to()));
            case Unset unset -> UNSET;
            default -> value;
        };
    }

    private static Tuple tagged(String tag, List<Object> parts) {
        return Tuple.of(encodeAll(Stream.concat(Stream.of(tag), parts.stream()).toList()));
    }

    static List<Object> decodeAll(List<?> values) {
        return Stream.of(values.toArray()).map(KernelValues::decode).toList();
    }

    static Object decode(Object value) {
        if (!(value instanceof Tuple tuple)) {
            return value instanceof List<?> list ? Values.list(decodeAll(list)) : value;
        }
        if (tuple.size() > 1) {
            return new TupleValue(decodeAll(tuple.fields()));
        }
        if (!(tuple.get(0) instanceof List<?> tagged)) {
            return tuple.equals(NONE) ? Values.NONE : Unset.VALUE;
        }
        Object[] parts = decodeAll(tagged.subList(1, tagged.size())).toArray();
        return switch (String.valueOf(tagged.getFirst())) {
            case "set" -> SetValue.of(parts);
            case "map" -> MapValue.of(parts);
            case "space" -> new SpaceValue((String) parts[0]);
            case "stamp" -> new StampValue((Long) parts[0]);
            default -> RangeValue.between(parts[0], parts[1]);
        };
    }
}
