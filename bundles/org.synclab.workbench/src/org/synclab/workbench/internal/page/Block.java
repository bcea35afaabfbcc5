package org.synclab.workbench.internal.page;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.ImageData;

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
