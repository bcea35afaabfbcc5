package org.synclab.protocol.spi;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable copy of a record, an array, a collection or a map, equal to another if the contents are.
 *
 * @param type the class to rebuild
 * @param parts the frozen components or elements; for a map, keys and values in turn
 * @param order the comparator of a sorted collection, which is code and so does not count for equality
 */
public record Frozen(
        Class<?> type,
        List<@Nullable Object> parts,
        @Nullable Comparator<?> order) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frozen that && type == that.type && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        int hash = type.getName().hashCode();
        for (Object part : parts) {
            // Small ints abound, and would collide under the usual factor of 31.
            hash = (hash + Objects.hashCode(part)) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        return hash;
    }

    /** Reads as {@code Request(stamp=3)}, {@code [1, 2]} or {@code {1: true}}. */
    @Override
    public String toString() {
        if (type.isRecord()) {
            List<Field> fields = Fields.of(type);
            StringJoiner text = new StringJoiner(", ", type.getSimpleName() + "(", ")");
            for (int i = 0; i < parts.size(); i++) {
                text.add(fields.get(i).getName() + "=" + text(parts.get(i)));
            }
            return text.setEmptyValue(type.getSimpleName()).toString();
        }
        if (Map.class.isAssignableFrom(type)) {
            StringJoiner text = new StringJoiner(", ", "{", "}");
            for (int i = 0; i < parts.size(); i += 2) {
                text.add(text(parts.get(i)) + ": " + text(parts.get(i + 1)));
            }
            return text.toString();
        }
        return parts.stream().map(Frozen::text).collect(Collectors.joining(", ", "[", "]"));
    }

    /** Any frozen value as text, without running its class's code. */
    public static String text(@Nullable Object frozen) {
        return switch (frozen) {
            case null -> "null";
            case String string -> '"' + string.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
            case Enum<?> constant -> constant.name();
            default -> frozen.toString();
        };
    }

    /** A total order on frozen values that is the same on every machine, and natural for numbers. */
    public static int compare(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Number a && right instanceof Number b && a.doubleValue() != b.doubleValue()) {
            return Double.compare(a.doubleValue(), b.doubleValue());
        }
        if (left instanceof Frozen a && right instanceof Frozen b && a.type == b.type) {
            return Arrays.compare(a.parts.toArray(), b.parts.toArray(), Frozen::compare);
        }
        int byKind = kindOf(left).compareTo(kindOf(right));
        return byKind != 0 ? byKind : text(left).compareTo(text(right));
    }

    private static String kindOf(@Nullable Object frozen) {
        return frozen instanceof Frozen compound ? compound.type.getName() : frozen instanceof Number ? "" : " ";
    }
}
