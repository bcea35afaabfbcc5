package org.synclab.protocol.spi;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** The collections and maps that can be rebuilt so that no handler can tell the copy from the original. */
enum Container {
    ARRAY_LIST(ArrayList.class),
    LINKED_LIST(LinkedList.class),
    VECTOR(Vector.class),
    STACK(Stack.class),
    FIXED_SIZE_LIST(Arrays.asList().getClass()),
    ARRAY_DEQUE(ArrayDeque.class),
    PRIORITY_QUEUE(PriorityQueue.class),
    HASH_SET(HashSet.class),
    LINKED_HASH_SET(LinkedHashSet.class),
    TREE_SET(TreeSet.class),
    HASH_MAP(HashMap.class),
    LINKED_HASH_MAP(LinkedHashMap.class),
    TREE_MAP(TreeMap.class),
    CONSTANT_LIST(List.class),
    CONSTANT_SET(Set.class),
    CONSTANT_MAP(Map.class);

    private static final ClassValue<Optional<Container>> BY_CLASS = new ClassValue<>() {
        @Override
        protected Optional<Container> computeValue(@Nullable Class<?> type) {
            return Stream.of(values())
                    .filter(container -> type != null && container.covers(type))
                    .findFirst();
        }
    };

    final Class<?> type;

    Container(Class<?> type) {
        this.type = type;
    }

    static @Nullable Container of(Class<?> type) {
        return BY_CLASS.get(type).orElse(null);
    }

    /** What a receiver gets for a constant or a view, such as a key set. It has no tie to the original to keep. */
    static @Nullable Container forCopyOf(Object value) {
        if (!value.getClass().getPackageName().equals("java.util")) {
            return null;
        }
        return switch (value) {
            case EnumSet<?> needsItsKeyType -> null;
            case EnumMap<?, ?> needsItsKeyType -> null;
            case List<?> list -> ARRAY_LIST;
            case SortedSet<?> set -> TREE_SET;
            case SortedMap<?, ?> map -> TREE_MAP;
            case Set<?> set -> LINKED_HASH_SET;
            case Map<?, ?> map -> LINKED_HASH_MAP;
            default -> null;
        };
    }

    /** Whether it can never change, and so may be shared. */
    boolean isConstant() {
        return type.isInterface();
    }

    /** A new one with those elements, or with those keys and values in turn. */
    Object build(@Nullable Comparator<@Nullable Object> order, @Nullable Object[] parts) {
        return switch (this) {
            case ARRAY_LIST -> fill(new ArrayList<>(), parts);
            case LINKED_LIST -> fill(new LinkedList<>(), parts);
            case VECTOR -> fill(new Vector<>(), parts);
            case STACK -> fill(new Stack<>(), parts);
            case FIXED_SIZE_LIST -> Arrays.asList(parts);
            case ARRAY_DEQUE -> fill(new ArrayDeque<>(), parts);
            case PRIORITY_QUEUE -> fill(new PriorityQueue<>(order), parts);
            case HASH_SET -> fill(new HashSet<>(), parts);
            case LINKED_HASH_SET -> fill(new LinkedHashSet<>(), parts);
            case TREE_SET -> fill(new TreeSet<>(order), parts);
            case HASH_MAP -> fill(new HashMap<>(), parts);
            case LINKED_HASH_MAP -> fill(new LinkedHashMap<>(), parts);
            case TREE_MAP -> fill(new TreeMap<>(order), parts);
            case CONSTANT_LIST -> Stream.of(parts).toList();
            case CONSTANT_SET -> Set.copyOf(fill(new HashSet<>(), parts));
            case CONSTANT_MAP -> Map.copyOf(fill(new HashMap<>(), parts));
        };
    }

    /** The JDK gives no way but the name to tell {@code List.of} and its like from a view of something that changes. */
    private boolean covers(Class<?> other) {
        String constants =
                "java\\.util\\.(ImmutableCollections\\$|Collections\\$(Empty|Singleton|Copies)(List|Set|Map)).*";
        return type == other
                || isConstant()
                        && type.isAssignableFrom(other)
                        && other.getName().matches(constants);
    }

    private static Collection<@Nullable Object> fill(Collection<@Nullable Object> empty, @Nullable Object[] parts) {
        Collections.addAll(empty, parts);
        return empty;
    }

    private static Map<@Nullable Object, @Nullable Object> fill(
            Map<@Nullable Object, @Nullable Object> empty, @Nullable Object[] parts) {
        for (int i = 0; i < parts.length; i += 2) {
            empty.put(parts[i], parts[i + 1]);
        }
        return empty;
    }
}
