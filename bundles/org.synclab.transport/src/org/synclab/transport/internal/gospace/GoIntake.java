package org.synclab.transport.internal.gospace;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.gospace.GobType.Boxed;
import org.synclab.transport.internal.gospace.GobType.Kind;
import org.synclab.transport.internal.gospace.GobType.Struct;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.internal.wire.WireException;

/** Turns the fields of one request into the nearest plain values, with the labels that {@link GoTuples} reads. */
final class GoIntake {
    /** Zero fields and labels can make far more of a request than its bytes. */
    private int room = TupleCodec.MAX_BYTES;

    /** The fields of goSpace's tuple or template. */
    static List<Boxed> fields(Boxed container) {
        if (!container.type().signature().equals(GoTuples.FIELDS.signature())) {
            throw new WireException("it holds no tuple or template");
        }
        Object fields = ((Struct) container.value()).get(0, Object.class, List.of());
        return Stream.of(((List<?>) fields).toArray()).map(Boxed.class::cast).toList();
    }

    Tuple tuple(List<Boxed> fields) {
        List<Object> values = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (Boxed field : fields) {
            boolean nested = field.name().equals(GoTuples.TUPLE);
            Object value = nested ? tuple(fields(field)) : plain(GobType.of(Kind.INTERFACE), field);
            String label = GoTuples.LABEL + field.name();
            if (!nested && GoTypes.as(field.name(), value) == null) {
                label += "\n" + Base64.getEncoder().encodeToString(GobWriter.write(GobType.of(Kind.INTERFACE), field));
            }
            use(label.length());
            values.add(value);
            labels.add(label);
        }
        return Tuple.copyOf(values).labelled(labels);
    }

    private Object plain(GobType type, Object value) {
        use(2);
        return switch (value) {
            case Long number when type.kind == Kind.UINT && number < 0 -> Long.toUnsignedString(number);
            case byte[] bytes when type.kind == Kind.STRING -> GobReader.text(bytes);
            case byte[] bytes
            when type.kind == Kind.BYTES -> {
                use(bytes.length * Long.BYTES);
                yield IntStream.range(0, bytes.length)
                        .mapToObj(i -> Byte.toUnsignedLong(bytes[i]))
                        .toList();
            }
            case byte[] bytes -> HexFormat.of().formatHex(bytes);
            case Boxed boxed -> unboxed(boxed);
            case Struct struct -> {
                List<Object> values = new ArrayList<>();
                for (GobType part : type.parts) {
                    values.add(plain(part, struct.get(values.size(), Object.class, zero(part))));
                }
                yield Tuple.copyOf(values);
            }
            case List<?> list when type.kind != Kind.COMPLEX -> elements(type, list.toArray());
            default -> value;
        };
    }

    private Object unboxed(Boxed boxed) {
        if (boxed.name().isEmpty()) {
            return Tuple.of();
        } else if (boxed.name().equals(GoTuples.TUPLE)) {
            return Tuple.copyOf(elements(GoTuples.INTERFACES, fields(boxed).toArray()));
        }
        Object value = plain(boxed.type(), boxed.value());
        if (boxed.name().equals("[]float32") && value instanceof List<?> list) {
            return Stream.of(list.toArray()).map(GoIntake::widened).toList();
        }
        return boxed.name().equals("float32") ? widened(value) : value;
    }

    private static Object widened(Object value) {
        return value instanceof Double number ? GoTypes.widen(number) : value;
    }

    /** A map becomes its pairs, in an order that does not depend on Go's random one. */
    private List<Object> elements(GobType type, Object[] values) {
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < values.length; i += type.parts.size()) {
            Object first = plain(type.parts.getFirst(), values[i]);
            elements.add(type.kind == Kind.MAP ? Tuple.of(first, plain(type.parts.getLast(), values[i + 1])) : first);
        }
        if (type.kind == Kind.MAP) {
            elements.sort(Comparator.comparing(pair -> ((Tuple) pair).get(0).toString()));
        }
        return elements;
    }

    /** What a field is that was left out. A struct is left out only as a nil pointer. */
    private static Object zero(GobType type) {
        return switch (type.kind) {
            case BOOL -> Boolean.FALSE;
            case INT, UINT -> Long.valueOf(0);
            case FLOAT -> Double.valueOf(0);
            case COMPLEX -> List.of(0.0, 0.0);
            case ARRAY, SLICE, MAP -> List.of();
            case STRUCT, INTERFACE -> GobType.NIL;
            default -> new byte[0];
        };
    }

    private void use(int bytes) {
        room -= bytes;
        if (room < 0) {
            throw new WireException("a tuple or template may take 1 MiB at most");
        }
    }
}
