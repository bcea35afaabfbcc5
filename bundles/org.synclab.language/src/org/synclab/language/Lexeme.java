package org.synclab.language;

import java.util.List;
import org.synclab.language.internal.text.Tokens;

/** One word, literal, symbol or comment of a text, for tools that must also work on text with errors. */
public record Lexeme(Kind kind, Span span) {
    /** What sort of lexeme it is. Words that are keywords only in some places, such as {@code run}, are names. */
    public enum Kind {
        RESERVED,
        NAME,
        NUMBER,
        STRING,
        COMMENT,
        SYMBOL
    }

    /** The lexemes of any text, in order. */
    public static List<Lexeme> scan(SourceText source) {
        return new Tokens(source).lexemes();
    }

    /** Its text. */
    public String text() {
        return span.text();
    }
}
