package org.synclab.ui.editor.internal.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.synclab.language.Lexeme;
import org.synclab.language.SourceText;
import org.synclab.language.Vocabulary;

/** Where a cursor stands, as far as the words before it tell. */
final class Place {
    private static final Set<String> BEFORE_A_VALUE =
            Set.of("and", "or", "not", "mod", "if", "while", "to", "in", "print", "assert", "sleep", "return");

    private final int cursor;
    private final List<Lexeme> words = new ArrayList<>();
    private int start;
    private int end;
    private int depth;
    private boolean inString;
    private boolean inComment;

    Place(String text, int cursor) {
        this.cursor = cursor;
        start = cursor;
        end = cursor;
        Lexeme.scan(new SourceText("", text)).stream()
                .takeWhile(word -> word.span().offset() < cursor)
                .forEach(this::take);
    }

    /** The words from the start of the declaration up to the one being typed. */
    List<Lexeme> words() {
        return words;
    }

    /** Where the word being typed starts. */
    int start() {
        return start;
    }

    /** The edit that puts text in place of the word being typed. */
    Edit edit(String text) {
        return new Edit(start, end - start, text);
    }

    boolean isInBlock() {
        return depth > 0;
    }

    boolean isInString() {
        return inString;
    }

    boolean isInComment() {
        return inComment;
    }

    boolean wantsValue() {
        boolean symbol = !words.isEmpty() && words.getLast().kind() == Lexeme.Kind.SYMBOL;
        return symbol ? !Set.of("{", "}", ")", "]", ";").contains(last(1)) : BEFORE_A_VALUE.contains(last(1));
    }

    String last(int back) {
        return back > words.size() ? "" : words.get(words.size() - back).text();
    }

    private void take(Lexeme word) {
        String text = word.text();
        int wordEnd = word.span().end();
        if (word.kind() == Lexeme.Kind.COMMENT) {
            inComment = cursor < wordEnd || cursor == wordEnd && !text.endsWith("*/");
            return;
        }
        boolean closed = text.length() > 1 && text.endsWith("\"");
        inString = word.kind() == Lexeme.Kind.STRING && (cursor < wordEnd || cursor == wordEnd && !closed);
        if (inString || cursor <= wordEnd && (word.kind() == Lexeme.Kind.NAME || word.kind() == Lexeme.Kind.RESERVED)) {
            start = word.span().offset();
            end = inString && closed ? wordEnd : cursor;
            return;
        }
        boolean firstOnLine =
                words.isEmpty() || words.getLast().span().line() < word.span().line();
        boolean neverNested = word.kind() == Lexeme.Kind.RESERVED;
        if (Vocabulary.DECLARATIONS.contains(text)
                && (neverNested || depth == 0 && (firstOnLine || last(1).equals("}")))) {
            words.clear();
            depth = 0;
        }
        depth = Math.max(0, depth + (text.equals("{") ? 1 : 0) - (text.equals("}") ? 1 : 0));
        words.add(word);
    }
}
