package org.synclab.language.internal.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.ScenarioException;
import org.synclab.language.Span;
import org.synclab.language.internal.parser.ScenarioParser.NameContext;
import org.synclab.model.Named;

/** What the builders of the model share: positions, the meaning of names and strings, and the limit on nesting. */
final class Placer {
    private final Tokens tokens;
    private int depth;

    Placer(Tokens tokens) {
        this.tokens = tokens;
    }

    <T extends EObject> T place(T object, ParserRuleContext syntax) {
        return place(object, syntax, syntax.start);
    }

    <T extends EObject> T place(T object, ParserRuleContext syntax, Token name) {
        object.eAdapters().add(new Placement(tokens.span(syntax.start, syntax.stop), tokens.span(name)));
        return object;
    }

    /** Places what reaches from that token to the bracket after an index. */
    <T extends EObject> T placeIndex(T object, Token first, ParserRuleContext index) {
        object.eAdapters()
                .add(new Placement(tokens.span(first, tokens.neighbour(index.stop, 1)), tokens.span(index.start)));
        return object;
    }

    <T extends Named> T named(T object, ParserRuleContext syntax, NameContext name) {
        object.setName(name(name));
        return place(object, syntax, name.start);
    }

    /** Names that look alike are alike: accents are composed, and every prime is the plain one. */
    static String name(ParserRuleContext name) {
        return Normalizer.normalize(name.getText(), Normalizer.Form.NFC)
                .replace('’', '\'')
                .replace('′', '\'');
    }

    /** Adds one by one, since EMF's {@code addAll} takes quadratic time to look for duplicates. */
    static <T> void fill(List<T> children, List<T> built) {
        built.forEach(children::add);
    }

    String string(Token token) {
        String text = token.getText();
        StringBuilder value = new StringBuilder();
        for (int i = 1; i < text.length() - 1; i++) {
            char next = text.charAt(i);
            if (isUnwritable(next)) {
                throw error(token, String.format(Locale.ROOT, "a string cannot hold the control character U+%04X", (int)
                        next));
            }
            value.append(next == '\\' ? escaped(text.charAt(++i), token, i) : next);
        }

        return value.toString();
    }

    /** Nobody can see these in a text, and XMI cannot hold them. */
    private static boolean isUnwritable(char letter) {
        return letter < ' ' && letter != '\t' || letter >= 0xFFFE;
    }

    /** Builds something one level further down. */
    <T> T nested(ParserRuleContext syntax, Supplier<T> builder) {
        if (depth >= Limits.NESTING) {
            throw tooDeep(syntax.start);
        }
        depth++;
        try {
            return builder.get();
        } finally {
            depth--;
        }
    }

    ScenarioException tooDeep(Token at) {
        return error(at, "blocks, brackets and operators may nest at most " + Limits.NESTING + " deep");
    }

    ScenarioException error(Token at, String message) {
        return new ScenarioException(Diagnostic.error(tokens.span(at), message));
    }

    Span span(Token token) {
        return tokens.span(token);
    }

    private char escaped(char letter, Token string, int index) {
        return switch (letter) {
            case 'n' -> '\n';
            case 't' -> '\t';
            case '\\', '"' -> letter;
            default -> {
                Span whole = tokens.span(string);
                Span backslash = new Span(whole.source(), whole.offset() + index - 1, 1);
                throw new ScenarioException(Diagnostic.error(
                                backslash, "a string knows only \\\", \\\\, \\n and \\t; write \\\\ for a backslash")
                        .withReplacement("\\\\"));
            }
        };
    }
}
