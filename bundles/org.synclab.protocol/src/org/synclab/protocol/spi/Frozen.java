package org.synclab.protocol.spi;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An object, an array, a collection or a map as it is shown, without what only a {@link Snapshot} keeps.
 *
 * @param type its class
 * @param parts the frozen fields or elements; for a map, keys and values in turn
 */
public record Frozen(Class<?> type, List<@Nullable Object> parts) {
    /** A scalar as it is, an atomic or an {@code Optional} as what it holds, and the rest as a {@code Frozen} or a remark. */
    public static @Nullable Object of(@Nullable Object value) {
        if (value == null || Codec.isScalar(value.getClass())) {
            return value;
        }
        return Fuel.<@Nullable Object>aside(() -> new Display().of(value));
    }

    /** The simple name, or the number of an anonymous class. */
    static String nameOf(Class<?> type) {
        return type.isAnonymousClass()
                ? type.getName().substring(type.getName().lastIndexOf('.') + 1)
                : type.getSimpleName();
    }

    /** Whether the parts are the fields of a record or a plain class. */
    public boolean hasFields() {
        return !type.isArray() && !Layout.isJdk(type);
    }

    /** Whether the parts are keys and values. */
    public boolean isMap() {
        return !hasFields() && Map.class.isAssignableFrom(type);
    }

    /** Reads as {@code Request(stamp=3)}, {@code [1, 2]} or {@code {1: true}}. */
    @Override
    public String toString() {
        if (hasFields()) {
            List<Field> fields = Fields.of(type);
            StringJoiner text = new StringJoiner(", ", nameOf(type) + "(", ")");
            for (int i = 0; i < parts.size(); i++) {
                text.add(fields.get(i).getName() + "=" + text(parts.get(i)));
            }
            return text.setEmptyValue(nameOf(type)).toString();
        }
        if (isMap()) {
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
