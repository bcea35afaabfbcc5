package org.synclab.language.value;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Limits;

/**
 * An immutable list that knows its total size and depth. Sharing lets a short loop build a value that would take for
 * ever to print or compare, so both are limited when a value is made.
 */
final class ListValue extends AbstractList<Object> implements RandomAccess {
    private final Object[] elements;
    private final long weight;
    private final int depth;
    private int hash;

    /** Takes the array over; the caller must not change it afterwards. */
    ListValue(Object[] elements) {
        long total = elements.length;
        int deepest = 0;
        for (Object element : elements) {
            Object content = element instanceof TupleValue tuple ? tuple.fields() : element;
            if (content instanceof String text) {
                total += text.length();
            } else if (content instanceof List<?> list) {
                ListValue inner = copyOf(list);
                total += inner.weight;
                deepest = Math.max(deepest, inner.depth);
            }
        }
        this.elements = elements;
        this.weight = total;
        this.depth = deepest + 1;
        requireSize(total);
        if (depth > Limits.VALUE_DEPTH) {
            throw new EvaluationException("lists and tuples may nest at most " + Limits.VALUE_DEPTH + " deep");
        }
    }

    static ListValue copyOf(List<?> list) {
        return list instanceof ListValue own ? own : new ListValue(list.toArray());
    }

    static void requireSize(long size) {
        if (size > Limits.VALUE_SIZE) {
            throw new EvaluationException(
                    "a value may hold at most " + Limits.VALUE_SIZE + " elements and characters in all");
        }
    }

    @Override
    public Object get(int index) {
        return elements[index];
    }

    @Override
    public int size() {
        return elements.length;
    }

    @Override
    @NonNullByDefault({})
    public Object[] toArray() {
        return Arrays.copyOf(elements, elements.length, Object[].class);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ListValue list ? Arrays.equals(elements, list.elements) : super.equals(other);
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = Arrays.hashCode(elements);
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return Values.literal(this);
    }
}
