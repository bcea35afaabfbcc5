package org.synclab.protocol.spi;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The classes that can be saved as a list of their elements. That leaves out what no handler can see, such as spare room or
 * the shape of a tree, and so keeps equal states equal.
 */
enum Container {
    STRING(String.class, ""),
    STRING_BUILDER(StringBuilder.class, ""),
    STRING_BUFFER(StringBuffer.class, ""),
    ARRAY_LIST(ArrayList.class, ""),
    LINKED_LIST(LinkedList.class, ""),
    ARRAY_DEQUE(ArrayDeque.class, ""),
    CONCURRENT_QUEUE(ConcurrentLinkedQueue.class, ""),
    CONCURRENT_DEQUE(ConcurrentLinkedDeque.class, ""),
    PRIORITY_QUEUE(PriorityQueue.class, "comparator"),
    TREE_MAP(TreeMap.class, "comparator"),
    SKIP_LIST(ConcurrentSkipListMap.class, "comparator"),
    LINKED_HASH_MAP(LinkedHashMap.class, "accessOrder"),
    HASH_MAP(HashMap.class, ""),
    HASHTABLE(Hashtable.class, ""),
    CONCURRENT_HASH_MAP(ConcurrentHashMap.class, "");

    /** Stands in for the real order while the elements go in, so that they stay as they were and none of their code runs. */
    private static final Comparator<@Nullable Object> AS_THEY_COME = (next, earlier) -> 1;

    private final Class<?> type;
    /** The field that says how it is ordered, if it has one. Its value is the first part. */
    private final String order;

    Container(Class<?> type, String order) {
        this.type = type;
        this.order = order;
    }

    static @Nullable Container of(Class<?> type) {
        return Stream.of(values())
                .filter(container -> container.type == type)
                .findFirst()
                .orElse(null);
    }

    /** A collection's elements, or a map's keys and values in turn. */
    static List<@Nullable Object> elements(Object container) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (container instanceof Map<?, ?> map) {
            map.forEach((key, value) -> {
                parts.add(key);
                parts.add(value);
            });
        } else {
            parts.addAll((Collection<?>) container);
        }
        return parts;
    }

    /** Such elements in the order of their frozen forms, which is the same on every machine. */
    static List<@Nullable Object> sorted(
            List<@Nullable Object> parts, boolean pairs, UnaryOperator<@Nullable Object> freezer) {
        int width = pairs ? 2 : 1;
        List<@Nullable Object> keys = new ArrayList<>();
        for (int i = 0; i < parts.size(); i += width) {
            keys.add(freezer.apply(parts.get(i)));
        }
        List<@Nullable Object> sorted = new ArrayList<>();
        IntStream.range(0, keys.size())
                .boxed()
                .sorted((a, b) -> Frozen.compare(keys.get(a), keys.get(b)))
                .forEach(i -> sorted.addAll(parts.subList(i * width, (i + 1) * width)));
        return sorted;
    }

    /** Whether it is a constant or a view, such as a key set, which has no class that a program could name. */
    static boolean isNameless(Object value) {
        return (value instanceof List || value instanceof Set || value instanceof Map)
                && value.getClass().getPackageName().equals("java.util")
                && !Modifier.isPublic(value.getClass().getModifiers())
                && !(value instanceof EnumSet)
                && !value.getClass().getName().equals("java.util.Arrays$ArrayList");
    }

    /** What a receiver gets for one of those. It has no tie to the original to keep. */
    static Object detached(Object nameless) {
        if (nameless instanceof List<?> list) {
            return new ArrayList<>(list);
        }
        if (nameless instanceof SortedSet<?> set) {
            return new TreeSet<>(set);
        }
        if (nameless instanceof SortedMap<?, ?> map) {
            return new TreeMap<>(map);
        }
        List<@Nullable Object> parts = nameless instanceof SequencedCollection || nameless instanceof SequencedMap
                ? elements(nameless)
                : sorted(elements(nameless), nameless instanceof Map, Frozen::of);
        return put(nameless instanceof Map ? new LinkedHashMap<>() : new LinkedHashSet<>(), parts);
    }

    /** Whether filling it calls its keys' {@code hashCode}, so that they must be whole by then. */
    boolean hashes() {
        return compareTo(LINKED_HASH_MAP) >= 0;
    }

    /** What {@link #create} and {@link #fill} need. */
    List<@Nullable Object> parts(Object container, boolean sorted) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (container instanceof CharSequence) {
            parts.add(container.toString());
            return parts;
        }
        if (!order.isEmpty()) {
            parts.add(Layout.of(type).slot(order).get(container));
        }
        parts.addAll(
                sorted && hashes() && order.isEmpty()
                        ? sorted(elements(container), true, Frozen::of)
                        : elements(container));
        return parts;
    }

    Object create(List<@Nullable Object> parts) {
        return switch (this) {
            case STRING -> new String(String.valueOf(parts.getFirst()));
            case STRING_BUILDER -> new StringBuilder().append(parts.getFirst());
            case STRING_BUFFER -> new StringBuffer().append(parts.getFirst());
            case ARRAY_LIST -> new ArrayList<>();
            case LINKED_LIST -> new LinkedList<>();
            case ARRAY_DEQUE -> new ArrayDeque<>();
            case CONCURRENT_QUEUE -> new ConcurrentLinkedQueue<>();
            case CONCURRENT_DEQUE -> new ConcurrentLinkedDeque<>();
            case PRIORITY_QUEUE -> new PriorityQueue<>(AS_THEY_COME);
            case TREE_MAP -> new TreeMap<>(AS_THEY_COME);
            case SKIP_LIST -> new ConcurrentSkipListMap<>(AS_THEY_COME);
            case LINKED_HASH_MAP -> new LinkedHashMap<>();
            case HASH_MAP -> new HashMap<>();
            case HASHTABLE -> new Hashtable<>();
            case CONCURRENT_HASH_MAP -> new ConcurrentHashMap<>();
        };
    }

    void fill(Object container, List<@Nullable Object> parts) {
        if (!order.isEmpty()) {
            put(container, parts.subList(1, parts.size()));
            Layout.of(type).slot(order).set(container, parts.getFirst());
        } else if (!(container instanceof CharSequence)) {
            put(container, parts);
        }
    }

    @SuppressWarnings("unchecked") // The parts go back into the kind of container that they came from.
    private static Object put(Object container, List<@Nullable Object> parts) {
        if (container instanceof Map) {
            for (int i = 0; i < parts.size(); i += 2) {
                ((Map<@Nullable Object, @Nullable Object>) container).put(parts.get(i), parts.get(i + 1));
            }
        } else {
            parts.forEach(((Collection<@Nullable Object>) container)::add);
        }
        return container;
    }
}
