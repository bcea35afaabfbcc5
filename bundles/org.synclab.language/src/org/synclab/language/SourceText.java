package org.synclab.language;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.internal.check.FileSet;

/** The text of a scenario, with the name that messages call it by. */
public final class SourceText {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");

    private final String name;
    private final String text;
    private final int[] lineStarts;
    private final List<Stretch> stretches;

    /** Where in an XMI file a part of the text comes from. */
    record Stretch(int from, int to, Span inFile) {}

    /** Text from anywhere: a file, an editor or a trace. */
    public SourceText(String name, String text) {
        this(name, text, List.of());
    }

    /** The text of an XMI file. Each stretch comes before those around it. */
    SourceText(String name, String text, List<Stretch> stretches) {
        this.stretches = stretches;
        this.name = name;
        this.text = text;
        IntStream.Builder starts = IntStream.builder().add(0);
        for (Matcher lineBreak = LINE_BREAK.matcher(text); lineBreak.find(); ) {
            starts.add(lineBreak.end());
        }
        this.lineStarts = starts.build().toArray();
    }

    /**
     * Reads a scenario file, or an XMI file as the text that it stands for.
     *
     * @throws ScenarioException if the file is too large, is not UTF-8 outside its comments, or is XMI but no scenario
     */
    public static SourceText read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in);
        }
    }

    /** Like {@link #read(Path)}, from a stream, which stays open. */
    public static SourceText read(String name, InputStream in) throws IOException {
        if (Xmi.isXmi(name)) {
            return Xmi.read(name, in);
        }
        byte[] bytes = in.readNBytes(Limits.FILE_SIZE + 1);
        if (bytes.length > Limits.FILE_SIZE) {
            throw new ScenarioException(FileSet.tooLarge(name));
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        SourceText source = new SourceText(name, text.startsWith("\uFEFF") ? text.substring(1) : text);
        int damage = source.text.indexOf('\0');
        if (damage < 0 && !Arrays.equals(bytes, text.getBytes(StandardCharsets.UTF_8))) {
            damage = source.firstDamageOutsideComments();
        }
        if (damage >= 0) {
            throw new ScenarioException(Diagnostic.error(
                    new Span(source, damage, 0), "this file is not UTF-8 text; save it with the encoding UTF-8"));
        }
        return source;
    }

    /** Decoding has put U+FFFD for each stray byte. Java's comments are the compiler's to find. */
    private int firstDamageOutsideComments() {
        return name.endsWith(".java")
                ? -1
                : Lexeme.scan(this).stream()
                        .filter(word -> word.kind() != Lexeme.Kind.COMMENT
                                && word.text().contains("\uFFFD"))
                        .mapToInt(word -> text.indexOf('\uFFFD', word.span().offset()))
                        .findFirst()
                        .orElse(-1);
    }

    /** The name in messages, usually the path as the user gave it. */
    public String name() {
        return name;
    }

    /** The whole text. */
    public String text() {
        return text;
    }

    /** The place for a message about the file as a whole. */
    public Span start() {
        return new Span(this, 0, 0);
    }

    /** The place nearest to a line and a column, both counted from 1. */
    Span at(int line, int column) {
        int known = Math.clamp(line, 1, lineStarts.length);
        return new Span(
                this, lineStart(known) + Math.clamp(column - 1, 0, line(known).length()), 0);
    }

    /** Where a span of this text stands in the file: for XMI, at the innermost element that it comes from. */
    Span inFile(Span span) {
        return stretches.stream()
                .filter(stretch -> stretch.from() <= span.offset() && span.end() <= stretch.to())
                .map(Stretch::inFile)
                .findFirst()
                .orElse(span);
    }

    /** The line, counted from 1, that holds the character at an offset. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The offset at which a line, counted from 1, starts. */
    public int lineStart(int line) {
        return lineStarts[line - 1];
    }

    /** The text of a line, counted from 1, without the white space that ends it. */
    public String line(int line) {
        return text.substring(lineStart(line), line < lineStarts.length ? lineStarts[line] : text.length())
                .stripTrailing();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceText source && name.equals(source.name) && text.equals(source.text);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + text.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
