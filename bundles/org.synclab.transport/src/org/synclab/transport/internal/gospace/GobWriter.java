package org.synclab.transport.internal.gospace;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.synclab.transport.internal.gospace.GobType.Boxed;
import org.synclab.transport.internal.gospace.GobType.Kind;
import org.synclab.transport.internal.gospace.GobType.Struct;

/** Writes one value in Go's gob encoding. The definitions of all its types come first. */
final class GobWriter {
    private static final long FIRST_ID = 65;

    private final ByteBuf definitions = Unpooled.buffer();
    private final Map<String, Long> ids = new HashMap<>();

    private GobWriter() {}

    static byte[] write(GobType type, Object value) {
        GobWriter writer = new GobWriter();
        ByteBuf body = Unpooled.buffer();
        signed(body, writer.id(type));
        writer.whole(body, type, value);
        return ByteBufUtil.getBytes(counted(writer.definitions, body));
    }

    /** A slice in pieces, so that a long one is made only as fast as it is read. Its length must be found first. */
    static <T> Iterator<ByteBuf> writeSlice(GobType element, List<T> items, Function<T, Object> convert) {
        GobWriter writer = new GobWriter();
        Function<T, ByteBuf> piece = item -> writer.value(Unpooled.buffer(), element, convert.apply(item));
        ByteBuf head = Unpooled.buffer();
        signed(head, writer.id(new GobType(Kind.SLICE, element)));
        unsigned(head.writeByte(0), items.size());
        long length =
                items.stream().map(piece).mapToLong(ByteBuf::readableBytes).sum();
        unsigned(writer.definitions, head.readableBytes() + length).writeBytes(head);
        return IntStream.rangeClosed(0, items.size())
                .mapToObj(i -> i == 0 ? writer.definitions : piece.apply(items.get(i - 1)))
                .iterator();
    }

    private long id(GobType type) {
        if (type.isPredefined()) {
            return type.kind.ordinal();
        }
        Long known = ids.get(type.signature());
        if (known != null) {
            return known;
        }
        long id = FIRST_ID + ids.size();
        ids.put(type.signature(), id);
        List<Object> details = new ArrayList<>(List.of(Struct.of(new byte[0], id)));
        if (type.kind == Kind.STRUCT) {
            details.add(IntStream.range(0, type.parts.size())
                    .mapToObj(i ->
                            Struct.of(type.fieldNames.get(i).getBytes(StandardCharsets.UTF_8), id(type.parts.get(i))))
                    .toList());
        } else {
            type.parts.forEach(part -> details.add(id(part)));
        }
        if (type.kind == Kind.ARRAY) {
            details.add(type.length);
        }
        Struct definition =
                new Struct(Map.of(type.kind.ordinal() - Kind.ARRAY.ordinal(), Struct.of(details.toArray())));
        counted(definitions, value(signed(Unpooled.buffer(), -id), GobType.DEFINITION, definition));
        return id;
    }

    private ByteBuf whole(ByteBuf out, GobType type, Object value) {
        return value(type.kind == Kind.STRUCT ? out : out.writeByte(0), type, value);
    }

    private ByteBuf value(ByteBuf out, GobType type, Object value) {
        switch (value) {
            case Boolean truth -> out.writeBoolean(truth);
            case Long number when type.kind == Kind.UINT -> unsigned(out, number);
            case Long number -> signed(out, number);
            case Double number -> unsigned(out, Long.reverseBytes(Double.doubleToRawLongBits(number)));
            case byte[] bytes -> counted(out, Unpooled.wrappedBuffer(bytes));
            case Boxed boxed -> {
                counted(out, Unpooled.copiedBuffer(boxed.name(), StandardCharsets.UTF_8));
                if (!boxed.name().isEmpty()) {
                    counted(signed(out, id(boxed.type())), whole(Unpooled.buffer(32), boxed.type(), boxed.value()));
                }
            }
            case Struct struct -> {
                int last = -1;
                for (Map.Entry<Integer, Object> field : struct.fields().entrySet()) {
                    value(unsigned(out, field.getKey() - last), type.parts.get(field.getKey()), field.getValue());
                    last = field.getKey();
                }
                out.writeByte(0);
            }
            case List<?> parts when type.kind == Kind.COMPLEX -> parts.forEach(part -> value(out, type, part));
            default -> {
                Object[] values = ((List<?>) value).toArray();
                unsigned(out, values.length / type.parts.size());
                for (int i = 0; i < values.length; i++) {
                    value(out, type.parts.get(i % type.parts.size()), values[i]);
                }
            }
        }
        return out;
    }

    private static ByteBuf counted(ByteBuf out, ByteBuf bytes) {
        return unsigned(out, bytes.readableBytes()).writeBytes(bytes);
    }

    private static ByteBuf signed(ByteBuf out, long number) {
        return unsigned(out, number < 0 ? ~number << 1 | 1 : number << 1);
    }

    private static ByteBuf unsigned(ByteBuf out, long number) {
        if (number >= 0 && number <= Byte.MAX_VALUE) {
            return out.writeByte((int) number);
        }
        int length = Long.BYTES - Long.numberOfLeadingZeros(number) / Byte.SIZE;
        return out.writeByte(-length).writeBytes(Unpooled.copyLong(number), Long.BYTES - length, length);
    }
}
