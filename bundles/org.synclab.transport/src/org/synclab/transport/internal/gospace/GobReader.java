package org.synclab.transport.internal.gospace;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.synclab.transport.internal.gospace.GobType.Boxed;
import org.synclab.transport.internal.gospace.GobType.Kind;
import org.synclab.transport.internal.gospace.GobType.Struct;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.internal.wire.WireException;

/**
 * Reads one value in Go's gob encoding, with the definitions of its types. It throws {@link WireException} at nonsense,
 * and {@link IndexOutOfBoundsException} if the bytes end too soon.
 *
 * <p>A definition may stand in the middle of a value, and then cuts that into pieces, each with a length in front. The
 * pieces follow each other directly, so the lengths are only skipped.
 */
final class GobReader {
    /** A tuple within a tuple takes three levels here. */
    private static final int MOST_DEPTH = 3 * TupleCodec.MAX_DEPTH + 3;

    private static final int MOST_TYPES = 128;
    private static final int MOST_DEFINITION_BYTES = 16 << 10;
    private static final Kind[] KINDS = Kind.values();

    private final ByteBuf in;
    private final Map<Long, GobType> types = new HashMap<>();
    private int definitionBytes;

    private GobReader(ByteBuf in) {
        this.in = in;
    }

    /** The value, without a name. */
    static Boxed read(ByteBuf in) {
        GobReader reader = new GobReader(in);
        unsigned(in);
        GobType type = reader.definitionsAndType();
        Boxed value = new Boxed("", type, reader.whole(type, 0));
        if (reader.types.values().stream().anyMatch(each -> each.kind == Kind.UNDEFINED)) {
            throw new WireException("it names a type that it does not define");
        }
        return value;
    }

    /** Small numbers are one byte. Others follow the negated count of their bytes. */
    static long unsigned(ByteBuf in) {
        int first = in.readByte();
        if (first < -Long.BYTES) {
            throw new WireException("it is not in Go's gob encoding");
        }
        long number = Math.max(first, 0);
        for (int i = first; i < 0; i++) {
            number = number << Byte.SIZE | in.readUnsignedByte();
        }
        return number;
    }

    static String text(byte[] bytes) {
        if (!ByteBufUtil.isText(Unpooled.wrappedBuffer(bytes), StandardCharsets.UTF_8)) {
            throw new WireException("a string is not UTF-8; send such bytes as a []byte");
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private long signed() {
        long bits = unsigned(in);
        return (bits & 1) == 0 ? bits >>> 1 : ~(bits >>> 1);
    }

    private double floating() {
        return Double.longBitsToDouble(Long.reverseBytes(unsigned(in)));
    }

    /** Whatever is counted takes a byte at least. */
    private int count() {
        long count = unsigned(in);
        if (count < 0 || count > TupleCodec.MAX_BYTES) {
            throw new WireException("it has a length past the limit of 1 MiB");
        }
        return (int) count;
    }

    private byte[] bytes() {
        return ByteBufUtil.getBytes(in.readSlice(count()));
    }

    private GobType definitionsAndType() {
        long id = signed();
        for (; id < 0; id = signed()) {
            int start = in.readerIndex();
            define(type(-id), struct(GobType.DEFINITION, 0));
            definitionBytes += in.readerIndex() - start;
            if (definitionBytes > MOST_DEFINITION_BYTES) {
                throw new WireException("its types take more than 16 KiB");
            }
            unsigned(in);
        }
        return type(id);
    }

    private GobType type(long id) {
        if (id > 0 && id < Kind.ARRAY.ordinal()) {
            return GobType.of(KINDS[(int) id]);
        } else if (types.size() >= MOST_TYPES && !types.containsKey(id)) {
            throw new WireException("it has more than " + MOST_TYPES + " types");
        }
        return types.computeIfAbsent(id, absent -> new GobType(Kind.UNDEFINED));
    }

    private void define(GobType type, Struct definition) {
        if (type.kind != Kind.UNDEFINED || definition.fields().size() != 1) {
            throw new WireException("it defines a type twice, or as nothing");
        }
        int choice = definition.fields().keySet().iterator().next();
        Struct details = definition.get(choice, Struct.class, Struct.of());
        type.kind = KINDS[Kind.ARRAY.ordinal() + choice];
        if (type.kind == Kind.STRUCT) {
            for (Object each : (List<?>) details.get(1, Object.class, List.of())) {
                Struct field = (Struct) each;
                type.fieldNames.add(text(field.get(0, byte[].class, new byte[0])));
                type.parts.add(type(field.get(1, Long.class, 0L)));
            }
        } else if (type.kind.compareTo(Kind.MAP) <= 0) {
            type.parts.add(type(details.get(1, Long.class, 0L)));
            long last = details.get(2, Long.class, 0L);
            if (type.kind == Kind.MAP) {
                type.parts.add(type(last));
            } else {
                type.length = last;
            }
        }
    }

    /** A value that stands by itself. Unless it is a struct, it is sent like the first field of one. */
    private Object whole(GobType type, int depth) {
        if (type.kind != Kind.STRUCT && unsigned(in) != 0) {
            throw new WireException("it is not in Go's gob encoding");
        }
        return value(type, depth);
    }

    private Object value(GobType type, int depth) {
        if (depth > MOST_DEPTH) {
            throw new WireException("its values are nested too deeply");
        }
        return switch (type.kind) {
            case UNDEFINED -> throw new WireException("it names a type that it does not define");
            case BOOL -> Boolean.valueOf(unsigned(in) != 0);
            case INT -> Long.valueOf(signed());
            case UINT -> Long.valueOf(unsigned(in));
            case FLOAT -> Double.valueOf(floating());
            case COMPLEX -> List.of(floating(), floating());
            case BYTES, STRING, SELF_ENCODED, SELF_BINARY, SELF_TEXT -> bytes();
            case INTERFACE -> boxed(depth);
            case STRUCT -> struct(type, depth);
            case ARRAY, SLICE, MAP -> {
                List<Object> values = new ArrayList<>();
                for (int left = count(); left > 0; left--) {
                    for (GobType part : type.parts) {
                        values.add(value(part, depth + 1));
                    }
                }
                yield values;
            }
        };
    }

    private Boxed boxed(int depth) {
        String name = text(bytes());
        if (name.isEmpty()) {
            return GobType.NIL;
        }
        GobType type = definitionsAndType();
        unsigned(in);
        return new Boxed(name, type, whole(type, depth + 1));
    }

    private Struct struct(GobType type, int depth) {
        Struct struct = Struct.of();
        int field = -1;
        for (int step = count(); step > 0; step = count()) {
            field += step;
            if (field >= type.parts.size()) {
                throw new WireException("it has a field that its type lacks");
            }
            struct.fields().put(field, value(type.parts.get(field), depth + 1));
        }
        return struct;
    }
}
