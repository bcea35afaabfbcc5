package org.synclab.language;

/** A stretch of a source text. Offset and length count {@code char}s, as editors do. */
public record Span(SourceText source, int offset, int length) {
    /** The offset just past the last character. */
    public int end() {
        return offset + length;
    }

    /** The line where it starts, counted from 1. */
    public int line() {
        return source.lineAt(offset);
    }

    /** The column where it starts, in characters counted from 1. */
    public int column() {
        return source.text().codePointCount(source.lineStart(line()), offset) + 1;
    }

    /** The text that it covers. */
    public String text() {
        return source.text().substring(offset, end());
    }

    /** The text that it covers, with one space for any white space. */
    public String oneLine() {
        return text().replaceAll("\\s+", " ");
    }

    /** Where it stands in the file on disk, which is elsewhere if that is XMI. */
    public Span inFile() {
        return source.inFile(this);
    }

    /** Whether a cursor at that offset is in it or touches it. */
    public boolean touches(int position) {
        return offset <= position && position <= end();
    }

    @Override
    public String toString() {
        return source.name() + ":" + line() + ":" + column();
    }
}
