package org.synclab.protocol.spi;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** Copies state into immutable values and back. Snapshots, the variables view and the wire all use this one form. */
public final class Codec {
    private static final int MAX_DEPTH = 200;
    private static final Set<Class<?>> SCALARS = Set.of(
            Integer.class,
            Long.class,
            Boolean.class,
            String.class,
            Double.class,
            Float.class,
            Short.class,
            Byte.class,
            Character.class);

    private final Map<Object, String> mutables = new IdentityHashMap<>();
    private String place;
    private int depth;

    private Codec(String place) {
        this.place = place;
    }

    /** Whether values of that class stand for themselves when frozen. */
    public static boolean isScalar(Class<?> type) {
        return type.isPrimitive() || SCALARS.contains(type) || Enum.class.isAssignableFrom(type);
    }

    /** The collection or map class of that name that a {@link Frozen} can have, for decoders. */
    public static Optional<Class<?>> containerNamed(String name) {
        return Stream.of(Container.values())
                .<Class<?>>map(container -> container.type)
                .filter(type -> type.getName().equals(name))
                .findFirst();
    }

    /**
     * A scalar as it is, and anything else as a {@link Frozen}.
     *
     * @throws IllegalArgumentException if it holds a type that is not supported, which is named
     */
    public static @Nullable Object freeze(@Nullable Object value) {
        return new Codec(value == null ? "null" : value.getClass().getSimpleName()).copy(value, false);
    }

    /** The frozen {@linkplain Fields#of fields} of a site or referee. */
    public static Frozen freezeFields(Object owner) {
        Codec codec = new Codec("");
        List<@Nullable Object> parts = new ArrayList<>();
        for (Field field : Fields.of(owner.getClass())) {
            codec.place = "the field " + field.getName();
            parts.add(codec.copy(Fields.read(field, owner), true));
        }
        return new Frozen(owner.getClass(), parts, null);
    }

    /** Sets the fields of a site or referee to copies of the frozen ones. */
    public static void thawFields(Frozen state, Object owner) {
        List<Field> fields = Fields.of(owner.getClass());
        try {
            for (int i = 0; i < fields.size(); i++) {
                fields.get(i).set(owner, thaw(state.parts().get(i)));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A new copy of what was frozen. */
    public static @Nullable Object thaw(@Nullable Object value) {
        if (!(value instanceof Frozen frozen)) {
            return value;
        }
        @Nullable Object[] parts = new @Nullable Object[frozen.parts().size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = thaw(frozen.parts().get(i));
        }
        if (frozen.type().isRecord()) {
            return newRecord(frozen.type(), parts);
        }
        if (frozen.type().isArray()) {
            Object array = Array.newInstance(frozen.type().getComponentType(), parts.length);
            for (int i = 0; i < parts.length; i++) {
                Array.set(array, i, parts[i]);
            }
            return array;
        }
        return frozen.type() == BitSet.class ? newBitSet(parts) : newContainer(frozen, parts);
    }

    private @Nullable Object copy(@Nullable Object value, boolean isState) {
        if (value == null || isScalar(value.getClass())) {
            return value;
        }
        if (++depth > MAX_DEPTH) {
            throw new IllegalArgumentException(place + " nests more than " + MAX_DEPTH + " deep, or contains itself");
        }
        Class<?> type = value.getClass();
        Container container = Container.of(type);
        boolean mutable = container == null ? !type.isRecord() : !container.type.isInterface();
        List<@Nullable Object> parts = partsOf(value, container);
        String sharer = isState && mutable ? mutables.put(value, place) : null;
        if (sharer != null) {
            throw new IllegalArgumentException(
                    place + " and " + sharer + " share one " + type.getSimpleName() + "; give each a copy of its own");
        }
        parts.replaceAll(part -> copy(part, isState));
        depth--;
        if (container == null) {
            return new Frozen(type, parts, null);
        }
        // Elements that collide in a hash table come out in the order in which they went in, and a handler can see
        // that.
        boolean keepsOrder = container.ordered || isState && mutable;
        return new Frozen(container.type, keepsOrder ? parts : sorted(parts, value instanceof Map), orderOf(value));
    }

    private List<@Nullable Object> partsOf(Object value, @Nullable Container container) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (value instanceof Record) {
            Fields.of(value.getClass()).forEach(field -> parts.add(Fields.read(field, value)));
        } else if (value.getClass().isArray()) {
            IntStream.range(0, Array.getLength(value)).forEach(i -> parts.add(Array.get(value, i)));
        } else if (value.getClass() == BitSet.class) {
            ((BitSet) value).stream().forEach(bit -> parts.add(bit));
        } else if (container != null && value instanceof Map<?, ?> map) {
            map.forEach((key, mapped) -> {
                parts.add(key);
                parts.add(mapped);
            });
        } else if (container != null && value instanceof Collection<?> collection) {
            parts.addAll(collection);
        } else {
            throw new IllegalArgumentException(
                    place + " holds a " + value.getClass().getName()
                            + "; state and messages may hold only primitives, strings, enums, records, arrays, lists, sets,"
                            + " maps and queues");
        }
        return parts;
    }

    private static List<@Nullable Object> sorted(List<@Nullable Object> parts, boolean pairs) {
        int width = pairs ? 2 : 1;
        List<@Nullable Object> sorted = new ArrayList<>();
        IntStream.range(0, parts.size() / width)
                .mapToObj(i -> parts.subList(i * width, (i + 1) * width))
                .sorted((a, b) -> Frozen.compare(a.get(0), b.get(0)))
                .forEach(sorted::addAll);
        return sorted;
    }

    private static @Nullable Comparator<?> orderOf(Object container) {
        return switch (container) {
            case SortedSet<?> set -> set.comparator();
            case SortedMap<?, ?> map -> map.comparator();
            case PriorityQueue<?> queue -> queue.comparator();
            default -> null;
        };
    }

    private static Object newRecord(Class<?> type, @Nullable Object[] parts) {
        try {
            Constructor<?> canonical = type.getDeclaredConstructor(
                    Fields.of(type).stream().map(Field::getType).toArray(Class<?>[]::new));
            canonical.setAccessible(true);
            return Objects.requireNonNull(canonical.newInstance(parts));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot copy the record " + type.getSimpleName(), e);
        }
    }

    private static BitSet newBitSet(@Nullable Object[] parts) {
        BitSet bits = new BitSet();
        for (Object bit : parts) {
            bits.set((Integer) Objects.requireNonNull(bit));
        }
        return bits;
    }

    @SuppressWarnings("unchecked") // The parts go back into the kind of container that they came from.
    private static Object newContainer(Frozen frozen, @Nullable Object[] parts) {
        Object container =
                Objects.requireNonNull(Container.of(frozen.type())).empty.apply((Comparator<Object>) frozen.order());
        if (container instanceof Map) {
            for (int i = 0; i < parts.length; i += 2) {
                ((Map<@Nullable Object, @Nullable Object>) container).put(parts[i], parts[i + 1]);
            }
        } else {
            Collections.addAll((Collection<@Nullable Object>) container, parts);
        }
        return container;
    }
}
