package org.synclab.workbench.internal.page;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.ImageData;
import org.synclab.workbench.internal.look.Tone;

/** A part of a {@link Page}. */
public sealed interface Block {
    /** A heading; level 1 is the largest. */
    record Heading(int level, List<Inline> spans) implements Block {}

    /** Wrapped text. An item of a list has a depth from 1, and a marker. */
    record Paragraph(int depth, String marker, List<Inline> spans) implements Block {}

    /** Lines in the editor's font. */
    record Code(String text) implements Block {}

    /** Rows of cells, the first of which has the columns' titles. */
    record Table(List<List<List<Inline>>> rows) implements Block {}

    /** A picture, shrunk to fit. */
    record Picture(ImageData image) implements Block {}

    /** The same in grey, but for its links. */
    default Block faded() {
        UnaryOperator<List<Inline>> fade = spans -> spans.stream()
                .map(span -> span.action() == null ? span.in(Tone.FAINT) : span)
                .toList();
        return switch (this) {
            case Heading(int level, List<Inline> spans) -> new Heading(level, fade.apply(spans));
            case Paragraph(int depth, String marker, List<Inline> spans) ->
                new Paragraph(depth, marker, fade.apply(spans));
            case Table table ->
                new Table(table.rows().stream()
                        .map(row -> row.stream().map(fade).toList())
                        .toList());
            default -> this;
        };
    }

    static Block heading(int level, Inline... spans) {
        return new Heading(level, List.of(spans));
    }

    static Block text(Inline... spans) {
        return new Paragraph(0, "", List.of(spans));
    }

    /** A row of a table with one span to a cell. */
    static List<List<Inline>> row(Inline... cells) {
        return Stream.of(cells).map(List::of).toList();
    }

    static Block item(Inline... spans) {
        return new Paragraph(1, "•", List.of(spans));
    }
}
