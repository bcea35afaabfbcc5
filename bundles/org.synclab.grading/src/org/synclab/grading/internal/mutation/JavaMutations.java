package org.synclab.grading.internal.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.synclab.grading.Mutation;
import org.synclab.language.SourceText;
import org.synclab.language.Span;

/** The slips that one can make in Java. They go by tokens alone, and leave it to the compiler to sort out nonsense. */
public final class JavaMutations {
    private static final Pattern TOKEN = Pattern.compile("(?s)//[^\\r\\n]*+|/\\*.*?\\*/"
            + "|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'"
            + "|\\d[\\w.]*+|\\p{javaJavaIdentifierPart}++|->|\\+\\+|--|&&|\\|\\||[-+<>=!]=|\\S");
    private static final Set<String> BEFORE_STATEMENT = Set.of(";", "{", "}", ")", "else", "->", ":");
    private static final Set<String> AFTER_ITS_FIRST_WORD = Set.of("(", ".", "[", "=", "+=", "-=", "++", "--", ";");
    private static final Set<String> CONTROL = Set.of("if", "for", "while", "switch", "catch", "try", "return");

    private final List<Span> tokens;
    private final List<Mutation> mutations = new ArrayList<>();

    private JavaMutations(SourceText source) {
        tokens = TOKEN.matcher(source.text())
                .results()
                .filter(token ->
                        !token.group().startsWith("//") && !token.group().startsWith("/*"))
                .map(token -> new Span(source, token.start(), token.end() - token.start()))
                .toList();
    }

    /** Each of them, in the order of the text. Some may not compile. */
    public static List<Mutation> of(SourceText source) {
        JavaMutations java = new JavaMutations(source);
        for (int at = 0; at < java.tokens.size(); at++) {
            java.changeStatement(at);
            java.changeToken(at);
        }
        return List.copyOf(java.mutations);
    }

    private void changeStatement(int at) {
        if (word(at).equals("if")) {
            int close = next(")", at + 2);
            if (close > at + 2) {
                replace(at + 2, close - 1, "true");
                replace(at + 2, close - 1, "false");
            }
        } else if (BEFORE_STATEMENT.contains(word(at - 1))
                && Character.isJavaIdentifierStart(word(at).charAt(0))
                && !CONTROL.contains(word(at))
                && AFTER_ITS_FIRST_WORD.contains(word(at + 1))
                && !word(at + 2).equals("]")) {
            int end = next(";", at);
            if (end > at) {
                replace(at, end, ";");
            }
        }
    }

    private void changeToken(int at) {
        String word = word(at);
        if (word.matches("\\d{1,9}")) {
            replace(at, at, "" + (Integer.parseInt(word) + 1));
            replace(at, at, "" + (Integer.parseInt(word) - 1));
        } else if (word.equals("true") || word.equals("false")) {
            replace(at, at, "" + word.equals("false"));
        } else if (word.equals("!")) {
            replace(at, at, "");
        } else if (Slips.FUNCTIONS.get(word) instanceof String other
                && word(at + 1).equals("(")) {
            replace(at, at, other);
        } else if (!isAroundTypes(at)) {
            Slips.OPERATORS.getOrDefault(word, List.of()).forEach(other -> replace(at, at, other));
        }
    }

    /** A guess that spares the compiler most type arguments. */
    private boolean isAroundTypes(int at) {
        return word(at).matches("[<>]") && word(at - 1).matches("[<>]|\\p{Lu}\\p{Ll}.*");
    }

    /** Where that symbol next stands outside brackets, or -1 if what encloses {@code from} ends first. */
    private int next(String symbol, int from) {
        for (int at = from, depth = 0; at < tokens.size() && depth >= 0; at++) {
            if (depth == 0 && word(at).equals(symbol)) {
                return at;
            }
            depth += word(at).matches("[(\\[{]") ? 1 : word(at).matches("[)\\]}]") ? -1 : 0;
        }
        return -1;
    }

    private String word(int at) {
        return at >= 0 && at < tokens.size() ? tokens.get(at).text() : "";
    }

    private void replace(int first, int last, String replacement) {
        Span start = tokens.get(first);
        mutations.add(new Mutation(
                new Span(start.source(), start.offset(), tokens.get(last).end() - start.offset()), replacement));
    }
}
