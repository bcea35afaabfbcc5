package org.synclab.ui.editor.internal.assist;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.synclab.language.Lexeme;
import org.synclab.language.SourceText;
import org.synclab.language.Vocabulary;

/** Where a cursor stands, as far as the words before it tell. */
final class Place {
    private static final Set<String> BEFORE_A_VALUE =
            Set.of("and", "or", "not", "mod", "if", "while", "when", "to", "in", "print", "assert", "sleep", "return");

    /** What a brace has opened. */
    enum Level {
        TOP,
        MEMBERS,
        ABOUT,
        /** Statements, or the settings of a declaration. */
        BLOCK,
        /** A set or a map. */
        VALUE
    }

    private final int cursor;
    private final List<Lexeme> words = new ArrayList<>();
    private final Deque<Level> open = new ArrayDeque<>();
    private int start;
    private int end;
    private int memberStart;
    private String role = "";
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

    /** The same from the start of the protocol's member, if it is in one. */
    List<Lexeme> memberWords() {
        return words.subList(memberStart, words.size());
    }

    /** What the innermost braces hold, sets and maps aside. */
    Level level() {
        return open.stream().filter(level -> level != Level.VALUE).findFirst().orElse(Level.TOP);
    }

    /** The role that it is in, or empty. */
    String role() {
        return Collections.frequency(open, Level.MEMBERS) > 1 ? role : "";
    }

    /** Whether the word being typed is the first of its line. */
    boolean isOnNewLine() {
        return words.isEmpty()
                || words.getLast().span().line()
                        < words.getLast().span().source().lineAt(start);
    }

    boolean isInString() {
        return inString;
    }

    boolean isInComment() {
        return inComment;
    }

    boolean wantsValue() {
        return !words.isEmpty()
                && (precedesValue(words.getLast()) || last(1).equals("{") && open.peek() == Level.VALUE);
    }

    /** Whether a value must follow, so that a brace there opens no block. */
    static boolean precedesValue(Lexeme word) {
        return word.kind() == Lexeme.Kind.SYMBOL
                ? !Set.of("{", "}", ")", "]", ";").contains(word.text())
                : BEFORE_A_VALUE.contains(word.text());
    }

    /** Whether it is after the colon of a template's field. */
    boolean wantsType() {
        return last(1).equals(":") && Set.of("(", ",").contains(last(3)) && open.peek() != Level.VALUE;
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
                && (neverNested || open.isEmpty() && (firstOnLine || last(1).equals("}")))) {
            words.clear();
            open.clear();
            memberStart = 0;
        }
        if (level() == Level.MEMBERS && Vocabulary.MEMBERS.contains(text) && !wantsValue()) {
            memberStart = words.size();
        }
        if (text.equals("{")) {
            role = last(2).equals("role") ? last(1) : role;
            open.push(opened());
        } else if (text.equals("}")) {
            open.poll();
        }
        words.add(word);
    }

    private Level opened() {
        if (wantsValue()) {
            return Level.VALUE;
        }
        boolean members = level() == Level.MEMBERS
                ? last(2).equals("role")
                : open.isEmpty() && !words.isEmpty() && words.getFirst().text().equals("protocol");
        return members
                ? Level.MEMBERS
                : level() == Level.MEMBERS && last(1).equals("about") ? Level.ABOUT : Level.BLOCK;
    }
}
