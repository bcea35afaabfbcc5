package org.synclab.language.value;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Limits;

/**
 * A value, or a part of one, that holds other values and knows how much. Sharing lets a short loop build a value that
 * would take for ever to print or compare, so size and depth are limited when one is made.
 */
interface Measured {
    /** A bit of {@link #holds}. */
    int RANGE = 1;

    /** A bit of {@link #holds}. */
    int STAMP = 2;

    /** Its elements and characters, nested ones included. */
    int weight();

    /** Its levels of values inside one another. */
    int depth();

    /** Which of the values that are not allowed everywhere it has at any depth. */
    int holds();

    static int weightOf(Object value) {
        return value instanceof String text ? text.length() : of(value) instanceof Measured whole ? whole.weight() : 0;
    }

    static int depthOf(Object value) {
        return of(value) instanceof Measured whole ? whole.depth() : 0;
    }

    static int heldBy(Object value) {
        if (of(value) instanceof Measured whole) {
            return whole.holds();
        }
        return value instanceof StampValue ? STAMP : value instanceof RangeValue ? RANGE : 0;
    }

    static void requireSize(long size) {
        if (size > Limits.VALUE_SIZE) {
            throw new EvaluationException(
                    "a value may hold at most " + Limits.VALUE_SIZE + " elements and characters in all");
        }
    }

    static void requireDepth(int depth) {
        if (depth > Limits.VALUE_DEPTH) {
            throw new EvaluationException(
                    "lists, tuples, sets and maps may nest at most " + Limits.VALUE_DEPTH + " deep");
        }
    }

    /** Tests for classes, which is quicker than to test for this interface. */
    private static @Nullable Measured of(Object value) {
        if (value instanceof TupleValue tuple) {
            return (ListValue) tuple.fields();
        }
        return value instanceof ListValue || value instanceof SetValue || value instanceof MapValue
                ? (Measured) value
                : null;
    }
}
