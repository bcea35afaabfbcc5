package org.synclab.transport.internal.gospace;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The layout of a Go value in a gob stream. It is mutable, since a stream may name a type before it defines it, and a
 * type may contain itself.
 *
 * <p>A value is held as a {@code Boolean}; a {@code Long}, whose bits are unsigned for {@link Kind#UINT}; a {@code
 * Double}; a {@code byte[]} for strings and all that encodes itself; a {@link Boxed}; a {@link Struct}; or a {@code
 * List} of a complex number's two parts, of the elements, or of a map's keys and values in turn.
 */
final class GobType {
    /** The first eight are predefined, with their ordinals as ids. The rest are in the order of a definition's fields. */
    enum Kind {
        UNDEFINED,
        BOOL,
        INT,
        UINT,
        FLOAT,
        BYTES,
        STRING,
        COMPLEX,
        INTERFACE,
        ARRAY,
        SLICE,
        STRUCT,
        MAP,
        SELF_ENCODED,
        SELF_BINARY,
        SELF_TEXT
    }

    /**
     * What an interface holds.
     *
     * @param name the name under which Go has registered the type; empty for nil
     */
    record Boxed(String name, GobType type, Object value) {}

    /** The fields that were sent, by their number. Go leaves out those that are zero. */
    record Struct(Map<Integer, Object> fields) {
        static Struct of(Object... values) {
            Struct struct = new Struct(new TreeMap<>());
            for (Object value : values) {
                struct.fields.put(struct.fields.size(), value);
            }
            return struct;
        }

        <T> T get(int field, Class<T> type, T zero) {
            return type.cast(fields.getOrDefault(field, zero));
        }
    }

    private static final List<GobType> PREDEFINED = Stream.of(Kind.values())
            .limit(Kind.ARRAY.ordinal())
            .map(GobType::new)
            .toList();

    static final Boxed NIL = new Boxed("", of(Kind.UNDEFINED), "");

    /** The type of a definition: a struct of which one field is set, for the kind. */
    static final GobType DEFINITION = definition();

    Kind kind;
    long length;

    /** The element; the key and the element; or the fields. */
    final List<GobType> parts = new ArrayList<>();

    final List<String> fieldNames = new ArrayList<>();
    private String signature = "";

    GobType(Kind kind, GobType... parts) {
        this.kind = kind;
        this.parts.addAll(List.of(parts));
    }

    static GobType of(Kind predefined) {
        return PREDEFINED.get(predefined.ordinal());
    }

    static GobType struct(String field, GobType type) {
        GobType struct = new GobType(Kind.STRUCT, type);
        struct.fieldNames.add(field);
        return struct;
    }

    private static GobType definition() {
        GobType id = of(Kind.INT);
        GobType named = new GobType(Kind.STRUCT, of(Kind.STRING), id);
        GobType opaque = new GobType(Kind.STRUCT, named);
        return new GobType(
                Kind.STRUCT,
                new GobType(Kind.STRUCT, named, id, id),
                new GobType(Kind.STRUCT, named, id),
                new GobType(Kind.STRUCT, named, new GobType(Kind.SLICE, named)),
                new GobType(Kind.STRUCT, named, id, id),
                opaque,
                opaque,
                opaque);
    }

    boolean isPredefined() {
        return kind.compareTo(Kind.ARRAY) < 0;
    }

    /** A text that is the same for types with the same layout. The type must be complete. */
    String signature() {
        if (signature.isEmpty()) {
            signature = describe(new StringBuilder(), new IdentityHashMap<>()).toString();
        }
        return signature;
    }

    private StringBuilder describe(StringBuilder text, Map<GobType, Integer> seen) {
        Integer earlier = seen.putIfAbsent(this, seen.size());
        if (earlier != null) {
            return text.append('#').append(earlier);
        }
        text.append(kind).append(length).append(fieldNames).append('(');
        parts.forEach(part -> part.describe(text, seen).append(' '));
        return text.append(')');
    }
}
