package org.synclab.trace;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** A tuple or a template, whose {@code toString} is its text in a scenario's notation. */
public interface Fielded {
    /** Stands between the fields and the name of a declared space. */
    String AT = "@";

    /**
     * One field.
     *
     * @param type such as "int"; in a template it may be {@link #ANY}
     * @param value its text, or null where a template takes every value of the type
     */
    record Field(String type, @Nullable String value) {
        /** The type that admits all others. */
        public static final String ANY = "any";

        boolean admits(Field other) {
            return value instanceof String wanted
                    ? wanted.equals(other.value)
                    : type.equals(ANY) || type.equals(other.type);
        }
    }

    /** What a process waits in, as the text of its {@link EventKind#WAIT}. */
    record Operation(String verb, Fielded template) {
        @Override
        public String toString() {
            return verb + template;
        }
    }

    /** Its fields, in order. */
    List<Field> shape();

    /** The declared space that it belongs to, or empty for the default one. */
    default String space() {
        return spaceIn(toString());
    }

    /** The same for the text of a tuple, a template or an {@link Operation}. */
    static String spaceIn(String text) {
        int at = text.lastIndexOf(AT);
        return at > text.lastIndexOf(')') ? text.substring(at + 1) : "";
    }

    /** Whether the tuple fits this template. */
    default boolean admits(Fielded tuple) {
        List<Field> wanted = shape();
        List<Field> given = tuple.shape();
        return wanted.size() == given.size()
                && space().equals(tuple.space())
                && IntStream.range(0, wanted.size()).allMatch(i -> wanted.get(i).admits(given.get(i)));
    }
}
