package org.synclab.ui.editor.internal.assist;

import org.synclab.language.Span;

/** Text to put in place of a stretch of a document. */
public record Edit(int offset, int length, String text) {
    /** The edit that replaces a span. */
    public static Edit replace(Span span, String text) {
        return new Edit(span.offset(), span.length(), text);
    }

    /** The smallest edit that turns one text into another. */
    public static Edit between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int head = 0;
        while (head < shorter && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        // A document refuses an edit that splits a CRLF or a surrogate pair.
        if (head > 0 && opensPair(before.charAt(head - 1))) {
            head--;
        }
        if (tail > 0
                && tail < shorter
                && (opensPair(before.charAt(before.length() - 1 - tail))
                        || opensPair(after.charAt(after.length() - 1 - tail)))) {
            tail--;
        }
        return new Edit(head, before.length() - head - tail, after.substring(head, after.length() - tail));
    }

    /** The whole text after this edit. */
    public String applyTo(String document) {
        return document.substring(0, offset) + text + document.substring(offset + length);
    }

    private static boolean opensPair(char letter) {
        return letter == '\r' || Character.isHighSurrogate(letter);
    }
}
