package org.synclab.protocol.spi;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.IntFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Site;
import org.synclab.protocol.spi.Frozen.Form;

/** Turns one value into the {@link Frozen} that people and properties see. */
final class Display {
    private static final int MAX_DEPTH = 200;
    /** A web of objects that point to each other has far more paths than objects. */
    private static final int MAX_REPEATS = 1000;

    private static final Remark OMITTED = new Remark("…");

    private static final ClassValue<Frozen.Type> TYPES = new ClassValue<>() {
        @Override
        protected Frozen.Type computeValue(@Nullable Class<?> given) {
            Class<?> type = Objects.requireNonNull(given);
            return new Frozen.Type(
                    formOf(type),
                    type.getName(),
                    nameOf(type),
                    Fields.of(type).stream().map(Field::getName).toList());
        }
    };

    /** For each object met so far, whether it encloses the present one. */
    private final Map<Object, Boolean> met = new IdentityHashMap<>(8);

    private int depth;
    private int repeats;

    private record Remark(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    @Nullable
    Object of(@Nullable Object value) {
        if (value == null || Codec.isScalar(value.getClass())) {
            return value;
        }
        Boolean encloses = met.get(value);
        if (depth == MAX_DEPTH || encloses != null && (encloses || ++repeats > MAX_REPEATS && depth > 2)) {
            return OMITTED;
        }
        met.put(value, true);
        depth++;
        try {
            return compound(value);
        } catch (ConcurrentModificationException staleView) {
            return OMITTED;
        } finally {
            depth--;
            met.put(value, false);
        }
    }

    private @Nullable Object compound(Object value) {
        Class<?> type = value.getClass();
        if (type.isHidden()) {
            return new Remark("a lambda");
        }
        if (type.isArray()) {
            return list(type, Array.getLength(value), i -> Array.get(value, i));
        }
        Class<?> base = type;
        while (!Layout.isJdk(base)) {
            base = Objects.requireNonNull(base.getSuperclass());
        }
        if (value instanceof Site || value instanceof Referee) {
            return new Remark("this");
        }
        if (base != type && (base == Object.class || Modifier.isAbstract(base.getModifiers()))) {
            List<Field> fields = Fields.of(type);
            return list(type, fields.size(), i -> Fields.read(fields.get(i), value));
        }
        return value instanceof Collection || value instanceof Map ? container(value, base) : ofJdk(value);
    }

    private Frozen container(Object container, Class<?> type) {
        List<@Nullable Object> parts = Container.elements(container);
        parts.replaceAll(this::of);
        boolean ordered = container instanceof SequencedCollection
                || container instanceof SequencedMap
                || !(container instanceof Set || container instanceof Map);
        return new Frozen(
                TYPES.get(type), ordered ? parts : Container.sorted(parts, container instanceof Map, part -> part));
    }

    private @Nullable Object ofJdk(Object value) {
        return switch (value) {
            case BitSet bits ->
                new Frozen(
                        TYPES.get(BitSet.class),
                        new ArrayList<>(bits.stream().boxed().toList()));
            case Map.Entry<?, ?> entry -> list(Map.Entry.class, 2, i -> i == 0 ? entry.getKey() : entry.getValue());
            case Optional<?> optional -> optional.isPresent() ? of(optional.get()) : null;
            case OptionalInt optional -> optional.isPresent() ? (Object) optional.getAsInt() : null;
            case OptionalLong optional -> optional.isPresent() ? (Object) optional.getAsLong() : null;
            case OptionalDouble optional -> optional.isPresent() ? (Object) optional.getAsDouble() : null;
            case AtomicReference<?> reference -> of(reference.get());
            case AtomicBoolean flag -> flag.get();
            case AtomicInteger number -> number.get();
            case DoubleAdder number -> number.doubleValue();
            case DoubleAccumulator number -> number.doubleValue();
            case Number number -> number.longValue();
            case AtomicIntegerArray array -> list(int[].class, array.length(), array::get);
            case AtomicLongArray array -> list(long[].class, array.length(), array::get);
            case AtomicReferenceArray<?> array -> list(Object[].class, array.length(), array::get);
            case CharSequence text -> text.toString();
            case StringJoiner text -> text.toString();
            case Class<?> type -> new Remark(nameOf(type) + ".class");
            default -> new Remark(nameOf(value.getClass()));
        };
    }

    private static Form formOf(Class<?> type) {
        if (!type.isArray() && !Layout.isJdk(type)) {
            return Form.OBJECT;
        }
        if (Set.class.isAssignableFrom(type) || type == PriorityQueue.class) {
            return Form.BAG;
        }
        return Map.class.isAssignableFrom(type) ? Form.MAP : type == Map.Entry.class ? Form.TUPLE : Form.LIST;
    }

    private static String nameOf(Class<?> type) {
        return type.isAnonymousClass()
                ? type.getName().substring(type.getName().lastIndexOf('.') + 1)
                : type.getSimpleName();
    }

    private Frozen list(Class<?> type, int size, IntFunction<@Nullable Object> part) {
        List<@Nullable Object> parts = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            parts.add(of(part.apply(i)));
        }
        return new Frozen(TYPES.get(type), parts);
    }
}
