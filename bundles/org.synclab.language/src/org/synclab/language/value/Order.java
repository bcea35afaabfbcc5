package org.synclab.language.value;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;

/**
 * The total order of all values, in which sets and maps are kept: none, bools, numbers, stamps, strings, tuples, lists,
 * sets, maps, spaces and ranges. Within a type it agrees with {@code <}, and values that are {@code ==} take one place.
 */
public final class Order {
    private static final List<Class<?>> TYPES = List.of(
            NoneValue.class,
            Boolean.class,
            Number.class,
            StampValue.class,
            String.class,
            TupleValue.class,
            List.class,
            SetValue.class,
            MapValue.class,
            SpaceValue.class,
            RangeValue.class);

    private Order() {}

    /** Negative, zero or positive as the first value comes before, with or after the second. */
    public static int compare(Object a, Object b) {
        if (a instanceof Long x && b instanceof Long y) {
            return Long.compare(x, y);
        }
        int types = a.getClass() == b.getClass() ? 0 : Integer.compare(rank(a), rank(b));
        if (types != 0 || a == b) {
            return types;
        }
        return switch (a) {
            case String text -> text.compareTo((String) b);
            case StampValue stamp -> stamp.compareTo((StampValue) b);
            case SpaceValue space -> space.name().compareTo(((SpaceValue) b).name());
            case Boolean truth -> truth.compareTo((Boolean) b);
            case Double number when b instanceof Double -> Operators.compare(number, b);
            case Number number -> exactly(number).compareTo(exactly((Number) b));
            case RangeValue range -> compareParts(ends(range), ends((RangeValue) b));
            default -> compareParts(Values.parts(a), Values.parts(b));
        };
    }

    private static int compareParts(List<?> a, List<?> b) {
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            int order = compare(Objects.requireNonNull(a.get(i)), Objects.requireNonNull(b.get(i)));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(a.size(), b.size());
    }

    private static List<Long> ends(RangeValue range) {
        return List.of(range.from(), range.to());
    }

    /** As floats, two large ints could both equal a third number, and the order would be none. */
    private static BigDecimal exactly(Number number) {
        return number instanceof Long whole ? BigDecimal.valueOf(whole) : new BigDecimal(number.doubleValue());
    }

    private static int rank(Object value) {
        int rank = 0;
        while (!TYPES.get(rank).isInstance(value)) {
            rank++;
        }
        return rank;
    }
}
