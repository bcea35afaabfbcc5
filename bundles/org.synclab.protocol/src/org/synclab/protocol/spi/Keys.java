package org.synclab.protocol.spi;

import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Internals.Slot;

/** Whether a map would behave the same if its keys were put into a new one. When in doubt, it would not. */
final class Keys {
    private static final int MAX_DEPTH = 12;

    private static final ClassValue<Boolean> HASHES_BY_VALUE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(@Nullable Class<?> type) {
            try {
                return Objects.requireNonNull(type).getMethod("hashCode").getDeclaringClass() != Object.class;
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private Keys() {}

    /** A search follows a tree's shape, which shows once a key or the order changes, or if the order contradicts itself. */
    static boolean anyShapeWillDo(TreeMap<?, ?> tree, Code code) {
        if (tree.size() < 2) {
            return true;
        }
        Object order = tree.comparator();
        boolean natural = order == null || order == Collections.reverseOrder();
        for (Object key : tree.keySet()) {
            if (!isFixed(key, 0) || code.ordersByHand() && !(natural && Codec.isScalar(key.getClass()))) {
                return false;
            }
        }
        return isFixed(order, 0);
    }

    /** A key that has changed since it went in is lost to the table, or is in it twice. */
    static boolean areAllFound(Map<?, ?> table) {
        Set<@Nullable Object> distinct = new HashSet<>();
        return table.keySet().stream().allMatch(key -> isLeaf(key) || table.containsKey(key) && distinct.add(key));
    }

    /** Whether no key's hash code can come from an address, which its copy would not have. */
    static boolean keepTheirHashes(Map<?, ?> table) {
        return table.keySet().stream().allMatch(key -> keepsHash(key, 0));
    }

    private static boolean keepsHash(@Nullable Object value, int depth) {
        if (value == null || isLeaf(value)) {
            return true;
        }
        if (depth == MAX_DEPTH || !HASHES_BY_VALUE.get(value.getClass())) {
            return false;
        }
        if (value instanceof Collection || value instanceof Map) {
            return Container.elements(value).stream().allMatch(element -> keepsHash(element, depth + 1));
        }
        return value instanceof BitSet
                || Layout.of(value.getClass()).slots().stream().allMatch(slot -> keepsHash(slot.get(value), depth + 1));
    }

    private static boolean isFixed(@Nullable Object value, int depth) {
        if (value == null || isLeaf(value)) {
            return true;
        }
        Layout layout = Layout.of(value.getClass());
        if (depth == MAX_DEPTH || value.getClass().isArray() || layout.sort == Layout.Sort.UNFIT) {
            return false;
        }
        for (Slot slot : layout.slots()) {
            if (!slot.isFinal() || !isFixed(slot.get(value), depth + 1)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isLeaf(@Nullable Object value) {
        return value == null || Codec.isScalar(value.getClass());
    }
}
