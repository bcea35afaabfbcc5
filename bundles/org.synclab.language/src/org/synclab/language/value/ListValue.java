package org.synclab.language.value;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable list. It is a tree of short arrays, so appending or replacing an element copies only one path, and lists
 * of one size have one shape.
 */
final class ListValue extends AbstractList<Object> implements RandomAccess, Measured {
    private static final int BITS = 5;
    private static final int WIDTH = 1 << BITS;

    /** The elements if {@link #shift} is 0. Otherwise parts of the list, each but the last of {@code 1 << shift}. */
    private final Object[] slots;

    private final int shift;
    private final int size;
    private final int weight;
    private final int depth;
    private final int holds;
    private int hash;

    private ListValue(Object[] slots, int shift) {
        boolean leaf = shift == 0;
        long total = leaf ? slots.length : 0;
        int deepest = 1;
        int held = 0;
        for (Object slot : slots) {
            if (!(slot instanceof Long)) {
                total += Measured.weightOf(slot);
                deepest = Math.max(deepest, Measured.depthOf(slot) + (leaf ? 1 : 0));
                held |= Measured.heldBy(slot);
            }
        }
        Measured.requireSize(total);
        Measured.requireDepth(deepest);
        this.slots = slots;
        this.shift = shift;
        size = leaf ? slots.length : (slots.length - 1 << shift) + part(slots.length - 1).size;
        weight = (int) total;
        depth = deepest;
        holds = held;
    }

    /** The list of these elements. It takes the array over. */
    static ListValue of(Object[] elements) {
        for (int i = 0; i < elements.length; i++) {
            elements[i] = own(elements[i]);
        }
        Object[] level = elements;
        int shift = 0;
        for (; level.length > WIDTH; shift += BITS) {
            Object[] parts = new Object[Math.ceilDiv(level.length, WIDTH)];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = new ListValue(
                        Arrays.copyOfRange(level, i * WIDTH, Math.min(level.length, (i + 1) * WIDTH)), shift);
            }
            level = parts;
        }
        return new ListValue(level, shift);
    }

    static ListValue copyOf(List<?> list) {
        return list instanceof ListValue own ? own : of(new ArrayList<>(list).toArray());
    }

    @Override
    public int weight() {
        return weight;
    }

    @Override
    public int depth() {
        return depth;
    }

    @Override
    public int holds() {
        return holds;
    }

    /** The list with another element at an index, which may be the one just past the end. */
    ListValue with(int index, Object element) {
        if (index == WIDTH << shift) {
            return new ListValue(new Object[] {this, single(element, shift)}, shift + BITS);
        }
        int at = index >> shift;
        Object[] changed = Arrays.copyOf(slots, Math.max(slots.length, at + 1));
        if (shift == 0) {
            changed[at] = own(element);
        } else {
            changed[at] =
                    at < slots.length ? part(at).with(index - (at << shift), element) : single(element, shift - BITS);
        }
        return new ListValue(changed, shift);
    }

    /** This list and then the other. That takes time in proportion to the other, or at most to both. */
    ListValue plus(List<?> other) {
        if ((long) other.size() * WIDTH > size) {
            List<Object> both = new ArrayList<>(this);
            both.addAll(other);
            return of(both.toArray());
        }
        ListValue joined = this;
        for (Object element : other.toArray()) {
            joined = joined.with(joined.size, element);
        }
        return joined;
    }

    private static ListValue single(Object element, int shift) {
        return new ListValue(new Object[] {shift == 0 ? own(element) : single(element, shift - BITS)}, shift);
    }

    /** A list from elsewhere is copied. */
    static Object own(Object element) {
        return element instanceof List<?> list ? copyOf(list) : element;
    }

    private ListValue part(int index) {
        return (ListValue) slots[index];
    }

    @Override
    public Object get(int index) {
        return shift == 0 ? slots[index] : part(index >> shift).get(index & (1 << shift) - 1);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ListValue list
                ? size == list.size && Arrays.equals(slots, list.slots)
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = super.hashCode();
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return Values.literal(this);
    }
}
