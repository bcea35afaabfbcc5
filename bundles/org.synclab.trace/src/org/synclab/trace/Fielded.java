package org.synclab.trace;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;

/** A tuple or a template, whose {@code toString} is its text in a scenario's notation. */
public interface Fielded {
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

    /** Whether the tuple fits this template. */
    default boolean admits(Fielded tuple) {
        List<Field> wanted = shape();
        List<Field> given = tuple.shape();
        return wanted.size() == given.size()
                && IntStream.range(0, wanted.size()).allMatch(i -> wanted.get(i).admits(given.get(i)));
    }
}
