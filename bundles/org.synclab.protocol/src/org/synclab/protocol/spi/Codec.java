package org.synclab.protocol.spi;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.Message;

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
    /** Fields must come back exactly as they are, whereas a message only has to arrive the same way each time. */
    private final boolean isState;

    private String place;
    private int depth;

    private Codec(boolean isState, String place) {
        this.isState = isState;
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
        return new Codec(false, value instanceof Message ? "the message" : "the value").copy(value);
    }

    /** The frozen {@linkplain Fields#of fields} of a site or referee. */
    public static Frozen freezeFields(Object owner) {
        Codec codec = new Codec(true, "");
        List<@Nullable Object> parts = new ArrayList<>();
        for (Field field : Fields.of(owner.getClass())) {
            codec.place = "the field " + field.getName();
            parts.add(codec.copy(Fields.read(field, owner)));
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

    private @Nullable Object copy(@Nullable Object value) {
        if (value == null || isScalar(value.getClass())) {
            return value;
        }
        if (++depth > MAX_DEPTH) {
            throw new IllegalArgumentException(place + " nests more than " + MAX_DEPTH + " deep, or contains itself");
        }
        Frozen frozen = value instanceof Record || value.getClass().isArray() || value.getClass() == BitSet.class
                ? new Frozen(value.getClass(), copyParts(value, !(value instanceof Record)), null)
                : copyContainer(value);
        depth--;
        return frozen;
    }

    private Frozen copyContainer(Object value) {
        Container own = Container.of(value.getClass());
        Container container = isState || own != null && !own.isConstant() ? own : Container.forCopyOf(value);
        if (container == null) {
            throw new IllegalArgumentException(place + " holds " + objectTo(value));
        }
        List<@Nullable Object> parts = copyParts(value, !container.isConstant());
        // Elements that collide in a hash table come out in the order in which they went in, which a handler can see.
        boolean keepsOrder = isState && !container.isConstant()
                || value instanceof SequencedCollection
                || value instanceof SequencedMap
                || value instanceof PriorityQueue;
        return new Frozen(container.type, keepsOrder ? parts : sorted(parts, value instanceof Map), orderOf(value));
    }

    private static String objectTo(Object unsupported) {
        Class<?> type = unsupported.getClass();
        String what = "an object of the class " + type.getName();
        if (unsupported instanceof Collection || unsupported instanceof Map) {
            return what + ", which cannot be copied; put its elements into an ArrayList, a TreeSet or a TreeMap";
        }
        return what + (type.getClassLoader() == null ? "" : ", which should be a record")
                + "; state and messages may hold only primitives, strings, enums, records, arrays, lists, sets, maps"
                + " and queues";
    }

    private List<@Nullable Object> copyParts(Object value, boolean mutable) {
        String sharer = isState && mutable ? mutables.put(value, place) : null;
        if (sharer != null) {
            throw new IllegalArgumentException(place + " and " + sharer + " share one "
                    + value.getClass().getSimpleName() + "; give each a copy of its own");
        }
        List<@Nullable Object> parts = new ArrayList<>();
        switch (value) {
            case Record record -> Fields.of(value.getClass()).forEach(field -> parts.add(Fields.read(field, value)));
            case BitSet bits -> bits.stream().forEach(bit -> parts.add(bit));
            case Collection<?> collection -> parts.addAll(collection);
            case Map<?, ?> map ->
                map.forEach((key, mapped) -> {
                    parts.add(key);
                    parts.add(mapped);
                });
            default -> IntStream.range(0, Array.getLength(value)).forEach(i -> parts.add(Array.get(value, i)));
        }
        parts.replaceAll(this::copy);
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
        return Objects.requireNonNull(Container.of(frozen.type()))
                .build((Comparator<@Nullable Object>) frozen.order(), parts);
    }
}
