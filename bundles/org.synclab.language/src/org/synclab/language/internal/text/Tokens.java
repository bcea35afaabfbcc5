package org.synclab.language.internal.text;

import java.util.List;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Token;
import org.synclab.language.Lexeme;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Vocabulary;
import org.synclab.language.internal.parser.ScenarioLexer;

/** The tokens of one text, and their places in it. */
public final class Tokens {
    private final SourceText source;
    private final CommonTokenStream stream;

    /** The {@code char} offset of each code point, which is what ANTLR counts; empty when the two agree. */
    private final int[] offsets;

    /** Splits the text. Any text has tokens, since whatever is not the language's is a stray one. */
    public Tokens(SourceText source) {
        this.source = source;
        String text = source.text();
        stream = new CommonTokenStream(new ScenarioLexer(CharStreams.fromString(text)));
        stream.fill();
        int codePoints = text.codePointCount(0, text.length());
        offsets = new int[codePoints == text.length() ? 0 : codePoints + 1];
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = text.offsetByCodePoints(offsets[i - 1], 1);
        }
    }

    /** Every token but the end of the file, comments included. */
    public List<Lexeme> lexemes() {
        return stream.getTokens().stream()
                .filter(token -> token.getType() != Token.EOF)
                .map(token -> new Lexeme(kind(token), span(token)))
                .toList();
    }

    CommonTokenStream stream() {
        return stream;
    }

    Span span(Token token) {
        return span(token, token);
    }

    Span span(Token first, Token last) {
        int start = offset(first.getStartIndex());
        return new Span(source, start, Math.max(0, offset(last.getStopIndex() + 1) - start));
    }

    /** The nearest token that is no comment, before (-1) or after (1) this one; itself at either end of the text. */
    Token neighbour(Token token, int direction) {
        for (int i = token.getTokenIndex() + direction; i >= 0 && i < stream.size(); i += direction) {
            if (stream.get(i).getChannel() == Token.DEFAULT_CHANNEL) {
                return stream.get(i);
            }
        }
        return token;
    }

    /** Whether the token can be a name, as a word that is a keyword only in some places can. */
    static boolean isName(Token token) {
        return token.getType() != Token.EOF && kind(token) == Lexeme.Kind.NAME;
    }

    private int offset(int codePoint) {
        return offsets.length == 0 ? codePoint : offsets[codePoint];
    }

    private static Lexeme.Kind kind(Token token) {
        return switch (token.getType()) {
            case ScenarioLexer.COMMENT, ScenarioLexer.OPEN_COMMENT -> Lexeme.Kind.COMMENT;
            case ScenarioLexer.STRING, ScenarioLexer.OPEN_STRING -> Lexeme.Kind.STRING;
            case ScenarioLexer.INT, ScenarioLexer.FLOAT, ScenarioLexer.BAD_NUMBER -> Lexeme.Kind.NUMBER;
            case ScenarioLexer.NAME -> Lexeme.Kind.NAME;
            default -> {
                if (Vocabulary.RESERVED.contains(token.getText())) {
                    yield Lexeme.Kind.RESERVED;
                }
                yield Character.isLetter(token.getText().charAt(0)) ? Lexeme.Kind.NAME : Lexeme.Kind.SYMBOL;
            }
        };
    }
}
