package org.synclab.space.internal;

import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Tuple;

/** What tuples and templates have in common: the allowed values, their hash and their text. */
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

    /** Fields as Linda writes them, between two brackets. */
    public static String text(List<?> values, String open, String close) {
        StringJoiner text = new StringJoiner(", ", open, close);
        for (Object value : values) {
            if (value instanceof String string) {
                text.add(quote(string));
            } else if (value instanceof List<?> list) {
                text.add(text(list, "[", "]"));
            } else if (value instanceof Double number && Double.isFinite(number) && number != 0) {
                // Linda has no exponents.
                BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
                text.add(decimal.setScale(Math.max(1, decimal.scale())).toPlainString());
            } else {
                text.add(String.valueOf(value));
            }
        }
        return text.toString();
    }

    private static String quote(String string) {
        String escaped = string.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\t", "\\t");
        return '"' + escaped + '"';
    }
}
