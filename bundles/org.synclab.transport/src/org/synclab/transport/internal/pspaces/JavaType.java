package org.synclab.transport.internal.pspaces;

import java.util.List;
import java.util.Optional;
import org.synclab.space.Formal;
import org.synclab.space.Tuple;

/** The Java types of jSpace that have a counterpart among the values of a tuple. Any other type is opaque. */
enum JavaType {
    // The first that fits is the type of a value that did not come from jSpace.
    INT("pspace:int", "java.lang.Integer", Formal.INT),
    LONG("pspace:long", "java.lang.Long", Formal.INT),
    DOUBLE("pspace:double", "java.lang.Double", Formal.FLOAT),
    STRING("pspace:string", "java.lang.String", Formal.STRING),
    BOOLEAN("pspace:boolean", "java.lang.Boolean", Formal.BOOL),
    TUPLE("pspace:tuple", "org.jspace.Tuple", Formal.TUPLE),
    LIST("java.util.ArrayList", "java.util.ArrayList", Formal.LIST),
    BYTE("pspace:byte", "java.lang.Byte", Formal.INT),
    SHORT("java.lang.Short", "java.lang.Short", Formal.INT),
    FLOAT("pspace:float", "java.lang.Float", Formal.FLOAT),
    CHAR("pspace:char", "java.lang.Character", Formal.STRING);

    private static final List<JavaType> ALL = List.of(values());

    final String tag;
    final Formal formal;
    final String className;

    JavaType(String tag, String className, Formal formal) {
        this.tag = tag;
        this.className = className;
        this.formal = formal;
    }

    static Optional<JavaType> named(String tag) {
        return ALL.stream()
                .filter(type -> type.tag.equals(tag) || type.className.equals(tag))
                .findFirst();
    }

    /** The type under which jSpace sees a value by default; none for a value that JSON cannot carry. */
    static Optional<JavaType> of(Object value) {
        return ALL.stream().filter(type -> type.holds(value)).findFirst();
    }

    /** Whether a value fits this type without loss. */
    boolean holds(Object value) {
        if (!formal.accepts(value)) {
            return false;
        }
        return switch (value) {
            case Long number ->
                number
                        == (this == INT
                                ? number.intValue()
                                : this == SHORT
                                        ? number.shortValue()
                                        : this == BYTE ? number.byteValue() : number.longValue());
            case Double number -> Double.isFinite(number) && (this == DOUBLE || widen(number.floatValue()) == number);
            case String text -> this == STRING || text.length() == 1;
            case Tuple tuple ->
                tuple.fields().stream().allMatch(field -> of(field).isPresent());
            case List<?> list -> list.stream().allMatch(element -> of(element).isPresent());
            default -> true;
        };
    }

    /** Goes through the decimal form, so that jSpace's 0.1f is Linda's 0.1. */
    static double widen(float number) {
        return Double.parseDouble(Float.toString(number));
    }
}
