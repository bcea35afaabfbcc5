package org.synclab.handlers.internal;

import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.SetValue;
import org.synclab.language.value.StampValue;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;
import org.synclab.protocol.LogicalTime;
import org.synclab.protocol.Message;
import org.synclab.protocol.Span;
import org.synclab.protocol.spi.Fields;
import org.synclab.protocol.spi.Restamping;

/** Translates between the language's values and those of a kind's Java methods. A record is a tuple, and an enum its name. */
public final class JavaValues {
    private static final Set<Class<?>> PLAIN = Set.of(
            void.class,
            int.class,
            Integer.class,
            long.class,
            Long.class,
            double.class,
            Double.class,
            boolean.class,
            Boolean.class,
            String.class,
            Object.class,
            Message.class,
            LogicalTime.class,
            Span.class);

    private JavaValues() {}

    /** Whether values of that type can be translated. */
    public static boolean knows(Type type) {
        Class<?> raw = raw(type);
        return PLAIN.contains(raw)
                || raw.isEnum()
                || raw.isRecord()
                || raw == Map.class
                || raw.isAssignableFrom(List.class)
                || raw.isAssignableFrom(TreeSet.class);
    }

    /** The value as the language has it. */
    public static Object toLanguage(@Nullable Object value) {
        return switch (value) {
            case null -> Values.NONE;
            case Integer number -> number.longValue();
            case Enum<?> constant -> constant.name();
            case LogicalTime stamp -> new StampValue(Restamping.timeOf(stamp));
            case Span span -> span.min() == span.max() ? (Object) span.min() : new RangeValue(span.min(), span.max());
            case Letter letter ->
                letter.name().isEmpty()
                        ? letter.fields().getFirst()
                        : new TupleValue(Stream.concat(Stream.of(letter.name()), letter.fields().stream())
                                .toList());
            case Set<?> set -> SetValue.of(each(set.stream()));
            case Collection<?> list -> Values.listOf(each(list.stream()));
            case Map<?, ?> map ->
                MapValue.of(
                        each(map.entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))));
            case Record record when !isValue(record) -> new TupleValue(partsOf(record));
            case Object plain -> plain;
        };
    }

    /** A message of a base class's own as a protocol sees it. */
    static Letter toLetter(Object message) {
        return message instanceof Letter letter
                ? letter
                : new Letter(message.getClass().getSimpleName(), partsOf(message));
    }

    /** The value as a Java method takes it, or an error that says {@code what} it must be. */
    static Object toJava(Object value, Type type, String what) {
        Class<?> raw = raw(type);
        if (raw == int.class || raw == Integer.class) {
            long number = Values.asInt(value, what);
            if (number != (int) number) {
                throw new EvaluationException(what + " is " + number + ", which does not fit 32 bits");
            }
            return (int) number;
        } else if (raw == long.class || raw == Long.class) {
            return Values.asInt(value, what);
        } else if (raw == double.class || raw == Double.class) {
            return Values.asFloat(value, what);
        } else if (raw == boolean.class || raw == Boolean.class) {
            return Values.asBool(value, what);
        } else if (raw == Object.class) {
            return Shown.of(value) == value ? value : Letter.wrapping(value);
        } else if (raw == LogicalTime.class && value instanceof StampValue stamp) {
            return LogicalTime.ZERO.plus(stamp.time());
        } else if (raw == Span.class) {
            return value instanceof RangeValue range
                    ? new Span(range.from(), range.to())
                    : Span.of(Values.asInt(value, what));
        } else if (raw == Map.class && value instanceof MapValue map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.keys()
                    .forEach(key -> copy.put(
                            toJava(key, argument(type, 0), what),
                            toJava(Objects.requireNonNull(map.get(key)), argument(type, 1), what)));
            return copy;
        } else if (Iterable.class.isAssignableFrom(raw)) {
            List<Object> elements = Values.elements(value, what).stream()
                    .map(element -> toJava(element, argument(type, 0), "each part of " + what))
                    .toList();
            return raw.isAssignableFrom(List.class)
                    ? elements
                    : raw == Set.class ? new LinkedHashSet<>(elements) : new TreeSet<>(elements);
        } else if (raw.isRecord()
                && value instanceof TupleValue tuple
                && tuple.size() == raw.getRecordComponents().length) {
            return toRecord(tuple, raw, what);
        }
        return Stream.<Object>of(raw.isEnum() ? raw.getEnumConstants() : new Object[] {value})
                .filter(candidate -> raw.isInstance(candidate)
                        && (!raw.isEnum() || toLanguage(candidate).equals(value)))
                .findFirst()
                .orElseThrow(() -> new EvaluationException(what + " must be a "
                        + raw.getSimpleName().toLowerCase(Locale.ROOT) + ", not " + Values.describe(value)));
    }

    static Class<?> raw(Type type) {
        return type instanceof ParameterizedType generic
                ? (Class<?>) generic.getRawType()
                : type instanceof Class<?> plain ? plain : Object.class;
    }

    private static Object toRecord(TupleValue tuple, Class<?> type, String what) {
        RecordComponent[] components = type.getRecordComponents();
        Object[] parts = new Object[components.length];
        Arrays.setAll(
                parts,
                i -> toJava(
                        tuple.get(i),
                        components[i].getGenericType(),
                        "the " + components[i].getName() + " of " + what));
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor.newInstance(parts);
        } catch (ReflectiveOperationException refused) {
            throw new EvaluationException(what + " is no proper " + type.getSimpleName() + ": " + refused.getCause());
        }
    }

    private static boolean isValue(Record record) {
        return record.getClass().getPackage() == Values.class.getPackage();
    }

    private static List<Object> partsOf(Object record) {
        return Values.listOf(each(Fields.of(record.getClass()).stream().map(field -> Fields.read(field, record))));
    }

    private static Object[] each(Stream<?> values) {
        return values.map(JavaValues::toLanguage).toArray();
    }

    private static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
    }
}
