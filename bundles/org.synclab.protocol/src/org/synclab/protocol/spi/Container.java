package org.synclab.protocol.spi;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;

/** The collections and maps that state may hold, and how each is rebuilt. */
enum Container {
    ARRAY_LIST(ArrayList.class, true, order -> new ArrayList<>()),
    LINKED_LIST(LinkedList.class, true, order -> new LinkedList<>()),
    ARRAY_DEQUE(ArrayDeque.class, true, order -> new ArrayDeque<>()),
    PRIORITY_QUEUE(PriorityQueue.class, true, order -> new PriorityQueue<>(order)),
    HASH_SET(HashSet.class, false, order -> new HashSet<>()),
    LINKED_HASH_SET(LinkedHashSet.class, true, order -> new LinkedHashSet<>()),
    TREE_SET(TreeSet.class, true, order -> new TreeSet<>(order)),
    HASH_MAP(HashMap.class, false, order -> new HashMap<>()),
    LINKED_HASH_MAP(LinkedHashMap.class, true, order -> new LinkedHashMap<>()),
    TREE_MAP(TreeMap.class, true, order -> new TreeMap<>(order)),
    /** Any other list of the JDK, such as an immutable one, which may be shared. */
    LIST(List.class, true, order -> new ArrayList<>()),
    SET(Set.class, false, order -> new LinkedHashSet<>()),
    MAP(Map.class, false, order -> new LinkedHashMap<>());

    private static final List<Container> ALL = List.of(values());

    final Class<?> type;
    final boolean ordered;
    final Function<@Nullable Comparator<Object>, Object> empty;

    Container(Class<?> type, boolean ordered, Function<@Nullable Comparator<Object>, Object> empty) {
        this.type = type;
        this.ordered = ordered;
        this.empty = empty;
    }

    static @Nullable Container of(Class<?> type) {
        if (!type.getPackageName().equals("java.util")) {
            return null;
        }
        for (Container container : ALL) {
            if (container.type == type || container.type.isInterface() && container.type.isAssignableFrom(type)) {
                return container;
            }
        }
        return null;
    }
}
