package org.synclab.transport.internal.gospace;

import io.netty.buffer.Unpooled;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.gospace.GobType.Boxed;
import org.synclab.transport.internal.gospace.GobType.Kind;
import org.synclab.transport.internal.gospace.GobType.Struct;
import org.synclab.transport.internal.wire.WireException;

/**
 * The tuples of a space as Go sees them. A field from Go is labelled {@code go:NAME} with its type, followed by a line
 * with its gob in Base64 if the plain value does not say all. Any other field has each Go type that holds it exactly.
 */
public final class GoTuples {
    /** How the labels of Go's fields begin. */
    public static final String LABEL = "go:";

    static final String PACKAGE = "github.com/pspaces/gospace/container.";
    static final String TUPLE = PACKAGE + "Tuple";
    static final GobType INTERFACES = new GobType(Kind.SLICE, GobType.of(Kind.INTERFACE));
    static final GobType FIELDS = GobType.struct("Flds", INTERFACES);

    private static final String ANY_SLICE = "[]interface {}";

    private GoTuples() {}

    /**
     * A template from Go.
     *
     * @param fields values and formals
     * @param types the type that each position asks for, as Go prints it
     */
    record Pattern(List<Object> fields, List<String> types) {
        static Pattern read(List<Boxed> entries) {
            GoIntake intake = new GoIntake();
            List<Object> fields = new ArrayList<>();
            List<String> types = new ArrayList<>();
            for (Boxed entry : entries) {
                boolean formal = entry.name().equals(PACKAGE + "TypeField");
                Object value = intake.tuple(List.of(entry)).get(0);
                if (!formal) {
                    types.add(printed(entry.name()));
                } else if (value instanceof Tuple field && field.size() == 1 && field.get(0) instanceof String type) {
                    types.add(type);
                } else {
                    throw new WireException("a formal names no type");
                }
                fields.add(formal ? GoTypes.formal(types.getLast()) : value);
            }
            return new Pattern(fields, types);
        }

        Template template() {
            return Template.copyOf(fields).where(this::hasTheTypes);
        }

        private boolean hasTheTypes(Tuple tuple) {
            for (int i = 0; i < fields.size(); i++) {
                String own = ownType(tuple, i);
                if (own == null
                        ? as(types.get(i), tuple.get(i)) == null
                        : !printed(own).equals(types.get(i))) {
                    return false;
                } else if (fields.get(i) instanceof Tuple nested
                        && types.get(i).equals(printed(TUPLE))
                        && !exactly(nested).hasTheTypes(tuple.getTuple(i))) {
                    return false;
                }
            }
            return true;
        }

        private static Pattern exactly(Tuple tuple) {
            return new Pattern(
                    tuple.fields(),
                    IntStream.range(0, tuple.size())
                            .mapToObj(i -> printed(String.valueOf(ownType(tuple, i))))
                            .toList());
        }
    }

    /** A value of the type {@link #FIELDS}. A field that is not from Go gets the type asked for there, if it fits. */
    static Struct write(Tuple tuple, List<String> asked) {
        List<Boxed> fields = new ArrayList<>();
        for (int i = 0; i < tuple.size(); i++) {
            String own = ownType(tuple, i);
            Boxed field = own == null ? null : kept(tuple.labels().get(i));
            if (field == null) {
                field = as(own != null ? printed(own) : i < asked.size() ? asked.get(i) : "", tuple.get(i));
            }
            fields.add(field != null ? field : usual(tuple.get(i)));
        }
        return fields.isEmpty() ? Struct.of() : Struct.of(fields);
    }

    /** Go registers a named type under its package's path, and prints only the last part of that. */
    private static String printed(String registered) {
        return registered.substring(registered.lastIndexOf('/') + 1);
    }

    private static @Nullable String ownType(Tuple tuple, int index) {
        String label = tuple.labels().isEmpty() ? "" : tuple.labels().get(index);
        int end = label.lastIndexOf('\n');
        return label.startsWith(LABEL) ? label.substring(LABEL.length(), end < 0 ? label.length() : end) : null;
    }

    private static @Nullable Boxed kept(String label) {
        int end = label.lastIndexOf('\n');
        try {
            byte[] gob = Base64.getDecoder().decode(end < 0 ? "" : label.substring(end + 1));
            return gob.length > 0 && GobReader.read(Unpooled.wrappedBuffer(gob)).value() instanceof Boxed field
                    ? field
                    : null;
        } catch (IllegalArgumentException | IndexOutOfBoundsException | WireException e) {
            // A client of SyncLab's own may put any label on any value.
            return null;
        }
    }

    private static @Nullable Boxed as(String type, Object value) {
        return value instanceof Tuple && type.equals(printed(TUPLE)) || value instanceof List && type.equals(ANY_SLICE)
                ? usual(value)
                : GoTypes.as(type, value);
    }

    private static Boxed usual(Object value) {
        return switch (value) {
            case Tuple tuple -> new Boxed(TUPLE, FIELDS, write(tuple, List.of()));
            case List<?> list ->
                new Boxed(
                        ANY_SLICE,
                        INTERFACES,
                        Stream.of(list.toArray()).map(GoTuples::usual).toList());
            case Long number -> new Boxed("int", GobType.of(Kind.INT), number);
            case Double number -> new Boxed("float64", GobType.of(Kind.FLOAT), number);
            case Boolean truth -> new Boxed("bool", GobType.of(Kind.BOOL), truth);
            default ->
                new Boxed("string", GobType.of(Kind.STRING), value.toString().getBytes(StandardCharsets.UTF_8));
        };
    }
}
