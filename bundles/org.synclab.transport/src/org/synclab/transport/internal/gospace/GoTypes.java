package org.synclab.transport.internal.gospace;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Formal;
import org.synclab.transport.internal.gospace.GobType.Boxed;
import org.synclab.transport.internal.gospace.GobType.Kind;

/** Go's own numbers, truth values and strings and the slices of those: the types that every Go program can receive. */
final class GoTypes {
    private record Basic(Kind kind, Formal formal, long least, long most) {
        static Basic signed(int bits) {
            return new Basic(
                    Kind.INT, Formal.INT, Long.MIN_VALUE >> (Long.SIZE - bits), Long.MAX_VALUE >> (Long.SIZE - bits));
        }

        /** The largest are no ints in a space. */
        static Basic unsigned(int bits) {
            return bits == Long.SIZE
                    ? new Basic(Kind.UINT, Formal.ANY, 0, Long.MAX_VALUE)
                    : new Basic(Kind.UINT, Formal.INT, 0, (1L << bits) - 1);
        }
    }

    private static final Map<String, Basic> BASICS = Map.ofEntries(
            Map.entry("int", Basic.signed(64)),
            Map.entry("int8", Basic.signed(8)),
            Map.entry("int16", Basic.signed(16)),
            Map.entry("int32", Basic.signed(32)),
            Map.entry("int64", Basic.signed(64)),
            Map.entry("uint", Basic.unsigned(64)),
            Map.entry("uint8", Basic.unsigned(8)),
            Map.entry("uint16", Basic.unsigned(16)),
            Map.entry("uint32", Basic.unsigned(32)),
            Map.entry("uint64", Basic.unsigned(64)),
            Map.entry("float32", new Basic(Kind.FLOAT, Formal.FLOAT, 0, 0)),
            Map.entry("float64", new Basic(Kind.FLOAT, Formal.FLOAT, 0, 0)),
            Map.entry("bool", new Basic(Kind.BOOL, Formal.BOOL, 0, 0)),
            Map.entry("string", new Basic(Kind.STRING, Formal.STRING, 0, 0)));

    private GoTypes() {}

    /** A formal that accepts every value of a Go type. */
    static Formal formal(String name) {
        Basic basic = BASICS.get(name);
        return basic == null ? Formal.ANY : basic.formal;
    }

    /** Goes through the decimal form, so that Go's float32(0.1) is Linda's 0.1. */
    static double widen(double float32) {
        return Double.parseDouble(Float.toString((float) float32));
    }

    /** A plain value as one of these types, if that holds it exactly. */
    static @Nullable Boxed as(String name, Object value) {
        Basic basic = BASICS.get(name.startsWith("[]") ? name.substring(2) : name);
        if (basic == null) {
            return null;
        } else if (name.startsWith("[]")) {
            return value instanceof List<?> list ? slice(name, basic, list) : null;
        }
        Object held = switch (value) {
            case Long number
            when basic.kind == Kind.INT || basic.kind == Kind.UINT ->
                number >= basic.least && number <= basic.most ? number : null;
            case Double number
            when name.equals("float32") -> number.equals(widen(number)) ? Double.valueOf(number.floatValue()) : null;
            case Double number when basic.kind == Kind.FLOAT -> number;
            case Boolean truth when basic.kind == Kind.BOOL -> truth;
            case String text when basic.kind == Kind.STRING -> text.getBytes(StandardCharsets.UTF_8);
            default -> null;
        };
        return held == null ? null : new Boxed(name, GobType.of(basic.kind), held);
    }

    private static @Nullable Boxed slice(String name, Basic element, List<?> list) {
        List<Object> values = new ArrayList<>();
        String elementName = name.substring(2);
        for (Object each : list.toArray()) {
            Boxed held = as(elementName, each);
            if (held == null) {
                return null;
            }
            values.add(held.value());
        }
        if (!elementName.equals("uint8")) {
            return new Boxed(name, new GobType(Kind.SLICE, GobType.of(element.kind)), values);
        }
        byte[] bytes = new byte[values.size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = ((Long) values.get(i)).byteValue();
        }
        return new Boxed(name, GobType.of(Kind.BYTES), bytes);
    }
}
