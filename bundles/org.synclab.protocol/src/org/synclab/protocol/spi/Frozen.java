package org.synclab.protocol.spi;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.LogicalTime;

/**
 * An object or a collection as it is shown, without what only a {@link Snapshot} keeps.
 *
 * @param type what it is
 * @param parts the frozen fields or elements; for a map, keys and values in turn
 */
public record Frozen(Type type, List<@Nullable Object> parts) {
    /** How the parts are read. */
    public enum Form {
        OBJECT,
        TUPLE,
        LIST,
        /** A set or a heap, whose order a property does not see. */
        BAG,
        MAP
    }

    /**
     * A type of values.
     *
     * @param form how its parts are read
     * @param id tells it from other types, and orders it among them
     * @param name an object's name in text
     * @param fields the names of an object's parts
     */
    public record Type(Form form, String id, String name, List<String> fields) {}

    /** A scalar as it is, an atomic or an {@code Optional} as what it holds, and the rest as a {@code Frozen} or a remark. */
    public static @Nullable Object of(@Nullable Object value) {
        if (value == null || Codec.isScalar(value.getClass())) {
            return value;
        }
        return Fuel.<@Nullable Object>aside(() -> new Display().of(value));
    }

    /** How the parts are read. */
    public Form form() {
        return type.form;
    }

    /** Reads as {@code Request(stamp=3)}, {@code [1, 2]} or {@code {1: true}}. */
    @Override
    public String toString() {
        if (type.form == Form.OBJECT) {
            StringJoiner text = new StringJoiner(", ", type.name + "(", ")");
            for (int i = 0; i < parts.size(); i++) {
                text.add(type.fields.get(i) + "=" + text(parts.get(i)));
            }
            return text.setEmptyValue(type.name).toString();
        }
        if (type.form == Form.MAP) {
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

    /** A total order on frozen values that is the same on every machine, and natural for numbers and stamps. */
    public static int compare(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Number a && right instanceof Number b && a.doubleValue() != b.doubleValue()) {
            return Double.compare(a.doubleValue(), b.doubleValue());
        }
        if (left instanceof LogicalTime a && right instanceof LogicalTime b) {
            return a.compareTo(b);
        }
        if (left instanceof Verbatim a && right instanceof Verbatim b && a.compareTo(b) != 0) {
            return a.compareTo(b);
        }
        if (left instanceof Frozen a && right instanceof Frozen b && a.type.id.equals(b.type.id)) {
            return Arrays.compare(a.parts.toArray(), b.parts.toArray(), Frozen::compare);
        }
        int byKind = kindOf(left).compareTo(kindOf(right));
        return byKind != 0 ? byKind : text(left).compareTo(text(right));
    }

    private static String kindOf(@Nullable Object frozen) {
        return switch (frozen) {
            case Frozen compound -> compound.type.id;
            case Number number -> "";
            case LogicalTime stamp -> " stamp";
            case Verbatim value -> " verbatim";
            case null, default -> " ";
        };
    }
}
