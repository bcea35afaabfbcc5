package org.synclab.compiler.internal;

import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.synclab.compiler.JavaProblem;
import org.synclab.compiler.JavaSource;

/** Turns offsets and line numbers of one source into located problems. */
final class Places {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\r|\n");

    private final JavaSource source;
    private final int[] lineStarts;

    Places(JavaSource source) {
        this.source = source;
        lineStarts = IntStream.concat(
                        IntStream.of(0),
                        LINE_BREAK.matcher(source.text()).results().mapToInt(MatchResult::end))
                .toArray();
    }

    /** A problem with the chars from {@code start} up to, not including, {@code end}. */
    JavaProblem between(int start, int end, boolean error, String message) {
        int offset = Math.clamp(start, 0, source.text().length());
        int length = Math.clamp(end, offset, source.text().length()) - offset;
        int index = lineAt(offset) - 1;
        return new JavaProblem(
                error, source.fileName(), index + 1, offset - lineStarts[index] + 1, offset, length, message);
    }

    /** The line that holds the offset, counted from 1. */
    int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** An error at the word, if that stands in the line, and otherwise at the whole line. */
    JavaProblem inLine(int line, String word, String message) {
        int index = Math.clamp(line - 1, 0, lineStarts.length - 1);
        int start = lineStarts[index];
        int end = index + 1 < lineStarts.length
                ? lineStarts[index + 1]
                : source.text().length();
        String text = source.text().substring(start, end);
        String marked = !word.isEmpty() && text.contains(word) ? word : text.strip();
        int offset = start + text.indexOf(marked);
        return between(offset, offset + marked.length(), true, message);
    }
}
