package org.synclab.transport.internal.wire;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.synclab.space.Formal;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/** The bytes of tuples, templates and strings, on the wire and on disk. It builds nothing but those. */
public final class TupleCodec {
    /** The longest encoding of a tuple or template. */
    public static final int MAX_BYTES = 1 << 20;

    /** How deep tuples and lists may lie within each other, the outermost included. */
    public static final int MAX_DEPTH = 100;

    private static final int INT = 1;
    private static final int FLOAT = 2;
    private static final int BOOL = 3;
    private static final int STRING = 4;
    private static final int TUPLE = 5;
    private static final int LIST = 6;
    private static final int FORMAL = 7;

    /** A formal's code is its place here, which is also the tag of its type. */
    private static final List<Formal> FORMALS =
            List.of(Formal.ANY, Formal.INT, Formal.FLOAT, Formal.BOOL, Formal.STRING, Formal.TUPLE, Formal.LIST);

    private TupleCodec() {}

    /** Writes a tuple, or refuses one past the limits. */
    public static void write(ByteBuf out, Tuple tuple) {
        writeTuple(out, tuple, 1, out.writerIndex() + MAX_BYTES);
    }

    /** Writes a template's fields, or refuses them past the limits. */
    public static void write(ByteBuf out, Template template) {
        writeValues(out, template.fields(), 1, out.writerIndex() + MAX_BYTES);
    }

    /** Writes a string as UTF-8, or refuses one that would not read back the same. */
    public static void write(ByteBuf out, String text) {
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                throw new WireException("a string holds half of a surrogate pair, which is not text");
            }
            i += Character.charCount(point);
        }
        int start = out.writerIndex();
        out.writeInt(0);
        out.setInt(start, ByteBufUtil.writeUtf8(out, text));
    }

    private static void writeTuple(ByteBuf out, Tuple tuple, int depth, int end) {
        writeValues(out, tuple.fields(), depth, end);
        out.writeBoolean(!tuple.labels().isEmpty());
        tuple.labels().forEach(label -> write(out, label));
        checkSize(out.writerIndex(), end);
    }

    private static void writeValues(ByteBuf out, List<?> values, int depth, int end) {
        checkDepth(depth);
        out.writeInt(values.size());
        for (Object value : values) {
            switch (value) {
                case Long number -> out.writeByte(INT).writeLong(number);
                case String text -> write(out.writeByte(STRING), text);
                case Formal formal -> out.writeByte(FORMAL).writeByte(FORMALS.indexOf(formal));
                case Double number -> out.writeByte(FLOAT).writeDouble(number);
                case Boolean truth -> out.writeByte(BOOL).writeBoolean(truth);
                case Tuple tuple -> writeTuple(out.writeByte(TUPLE), tuple, depth + 1, end);
                default -> writeValues(out.writeByte(LIST), (List<?>) value, depth + 1, end);
            }
            checkSize(out.writerIndex(), end);
        }
    }

    /** Reads a tuple. */
    public static Tuple readTuple(ByteBuf in) {
        int end = in.readerIndex() + MAX_BYTES;
        Tuple tuple = readTuple(in, 1);
        checkSize(in.readerIndex(), end);
        return tuple;
    }

    /** Reads a template. */
    public static Template readTemplate(ByteBuf in) {
        int end = in.readerIndex() + MAX_BYTES;
        Template template = Template.of(readValues(in, 1, true));
        checkSize(in.readerIndex(), end);
        return template;
    }

    /** Reads a string. */
    public static String readString(ByteBuf in) {
        return in.readCharSequence(readCount(in), StandardCharsets.UTF_8).toString();
    }

    /** Reads a count, which cannot be more than the bytes that are left. */
    static int readCount(ByteBuf in) {
        int count = in.readInt();
        if (count < 0 || count > in.readableBytes()) {
            throw new WireException("a count of " + count + " runs past the end of the frame");
        }
        return count;
    }

    private static Tuple readTuple(ByteBuf in, int depth) {
        Tuple tuple = Tuple.of(readValues(in, depth, false));
        if (!in.readBoolean()) {
            return tuple;
        }
        return tuple.labelled(
                Stream.generate(() -> readString(in)).limit(tuple.size()).toList());
    }

    private static Object[] readValues(ByteBuf in, int depth, boolean formals) {
        checkDepth(depth);
        int count = readCount(in);
        // Grown as values arrive, so that nested counts cannot multiply into a huge allocation.
        List<Object> values = new ArrayList<>(Math.min(count, 16));
        while (values.size() < count) {
            int tag = in.readUnsignedByte();
            values.add(tag == FORMAL && formals ? FORMALS.get(in.readUnsignedByte()) : readValue(in, tag, depth));
        }
        return values.toArray();
    }

    private static Object readValue(ByteBuf in, int tag, int depth) {
        return switch (tag) {
            case INT -> Long.valueOf(in.readLong());
            case FLOAT -> Double.valueOf(in.readDouble());
            case BOOL -> Boolean.valueOf(in.readBoolean());
            case STRING -> readString(in);
            case TUPLE -> readTuple(in, depth + 1);
            case LIST -> List.of(readValues(in, depth + 1, false));
            default -> throw new WireException("no value has the tag " + tag);
        };
    }

    /** Roughly the memory that a tuple or template takes in a space; never less than its encoding. */
    public static long weight(Object value) {
        return switch (value) {
            case String text -> 48L + ByteBufUtil.utf8Bytes(text);
            case Tuple tuple -> 96 + weight(tuple.fields()) + weight(tuple.labels());
            case Template template -> 256 + weight(template.fields());
            case List<?> values -> {
                long sum = 16;
                for (Object element : values) {
                    sum += weight(element);
                }
                yield sum;
            }
            default -> 24;
        };
    }

    private static void checkDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw new WireException("tuples and lists may be nested " + MAX_DEPTH + " deep at most");
        }
    }

    private static void checkSize(int position, int end) {
        if (position > end) {
            throw new WireException("a tuple or template may take 1 MiB at most");
        }
    }
}
