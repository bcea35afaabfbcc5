package org.synclab.grading;

import org.synclab.language.SourceText;
import org.synclab.language.Span;

/**
 * One small change to a file.
 *
 * @param span what is replaced
 * @param replacement what stands there instead, which may be nothing
 */
public record Mutation(Span span, String replacement) {
    /** The whole file after the change. */
    public SourceText result() {
        String text = span.source().text();
        return new SourceText(
                span.source().name(), text.substring(0, span.offset()) + replacement + text.substring(span.end()));
    }

    /** The change in words. */
    public String words() {
        return replacement.isEmpty() || replacement.equals(";")
                ? "without '" + span.oneLine() + "'"
                : "'" + replacement.replaceAll("\\s+", " ") + "' for '" + span.oneLine() + "'";
    }

    @Override
    public String toString() {
        return span + ": " + words();
    }
}
