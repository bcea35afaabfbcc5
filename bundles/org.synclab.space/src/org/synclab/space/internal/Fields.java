package org.synclab.space.internal;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Tuple;

/** What tuples and templates have in common: the allowed values and their hash. */
public final class Fields {
    private Fields() {}

    /** The immutable, canonical form of a value. */
    public static Object freeze(@Nullable Object value) {
        if (value instanceof String || value instanceof Long) {
            return value;
        }
        return switch (value) {
            case Integer number -> Long.valueOf(number.longValue());
            case Double number -> number;
            case Boolean truth -> truth;
            case Tuple tuple -> tuple;
            case Short number -> Long.valueOf(number.longValue());
            case Byte number -> Long.valueOf(number.longValue());
            case Float number -> Double.valueOf(number.doubleValue());
            case Character character -> character.toString();
            case List<?> list -> List.copyOf(list.stream().map(Fields::freeze).toList());
            case null -> throw new IllegalArgumentException("a field cannot be null");
            default ->
                throw new IllegalArgumentException("a field must be a number, boolean, string, tuple or list, not a "
                        + value.getClass().getName());
        };
    }

    /** Combines hashes so that keys such as the cells of a grid do not collide, as they do with a factor of 31. */
    public static int mix(int hash, int next) {
        int mixed = (hash + next) * 0x9E3779B9;
        return mixed ^ (mixed >>> 15);
    }
}
