package org.synclab.trace;

import org.eclipse.jdt.annotation.Nullable;

/** One line of a verdict, with the line of source that it speaks of, if it speaks of one. */
public record Sentence(String text, @Nullable Place place) {
    /** One that speaks of no line. */
    public static Sentence of(String text) {
        return new Sentence(text, null);
    }

    /** The same between two other texts. */
    public Sentence between(String before, String after) {
        return new Sentence(before + text + after, place);
    }
}
