package org.synclab.charts.report;

import java.util.List;
import java.util.stream.Stream;
import org.synclab.trace.Trace;

/** A part of a {@link Report}. */
public sealed interface Part {
    /** A verdict. The lead, if there is one, goes on from the headline, as in "Deadlock" "after 6 steps: …". */
    record Banner(Mood mood, String headline, List<Phrase> lead, List<List<Phrase>> details) implements Part {
        /** A verdict in one sentence. */
        public Banner(Mood mood, String headline) {
            this(mood, headline, List.of(), List.of());
        }
    }

    /** The start of a section. */
    record Heading(String text) implements Part {}

    /** One line of prose. */
    record Paragraph(List<Phrase> line) implements Part {
        /** Of those phrases. */
        public Paragraph(Phrase... phrases) {
            this(List.of(phrases));
        }
    }

    /** A sentence that qualifies or explains the verdict. */
    record Note(String text) implements Part {}

    /**
     * Rows of cells, each of which is a line. The first cell names its row.
     *
     * @param needsTitles whether the cells say nothing without them, so that even plain text has them
     */
    record Table(List<String> titles, List<List<List<Phrase>>> rows, boolean needsTitles) implements Part {
        /** One whose rows speak for themselves. */
        public Table(List<String> titles, List<List<List<Phrase>>> rows) {
            this(titles, rows, false);
        }

        /** A row of plain cells. */
        public static List<List<Phrase>> row(String... cells) {
            return Stream.of(cells).map(cell -> List.of(Phrase.of(cell))).toList();
        }
    }

    /** A run in words. */
    record Steps(Trace trace, List<Step> steps) implements Part {}

    /** A numbered step, or with {@link #BETWEEN} words between two steps. */
    record Step(int number, String text) {
        /** Stands for no number. */
        public static final int BETWEEN = -1;
    }

    /** What a verdict takes for granted, each as a clause. */
    record Assumptions(List<String> clauses) implements Part {}

    /**
     * How one {@code expect} line came out.
     *
     * @param place its line, and its file if the report is about several
     * @param reason why it did not pass, what qualifies its pass, or empty
     * @param hint what to tell a student who fails it, or empty
     * @param evidence what shows the failure
     */
    record Expectation(Mood mood, String title, Phrase place, String reason, String hint, List<Part> evidence)
            implements Part {}

    /** Lines that keep their layout. */
    record Code(String text) implements Part {}

    /** Pictures as {@code svg} elements, which only HTML shows: one wide one, or several side by side. */
    record Pictures(List<String> svg, boolean wide) implements Part {}
}
