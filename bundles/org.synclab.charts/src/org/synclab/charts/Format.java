package org.synclab.charts;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.synclab.charts.internal.Endings;

/** What a trace can be exported as. */
public enum Format {
    SVG(".svg", "Diagram as SVG"),
    PNG(".png", "Diagram as PNG"),
    TIKZ(".tex", "Diagram as TikZ"),
    REPORT(".html", "Report as HTML"),
    INTERACTIVE(".html", "Page to Step Through"),
    MARKDOWN(".md", "Steps and Variables as Markdown"),
    CSV(".csv", "Events as CSV"),
    SHIVIZ(".log", "Log for ShiViz");

    private final String ending;
    private final String title;

    Format(String ending, String title) {
        this.ending = ending;
        this.title = title;
    }

    /**
     * The first that has the file's ending.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Format of(Path file) {
        String ending = Endings.of(
                file, Stream.of(values()).map(Format::ending).distinct().toList());
        return Stream.of(values())
                .filter(format -> format.ending.equals(ending))
                .findFirst()
                .orElseThrow();
    }

    /** Such as ".svg". */
    public String ending() {
        return ending;
    }

    /** What a menu calls it. */
    public String title() {
        return title;
    }

    /** Whether it is one picture. */
    public boolean isPicture() {
        return this == SVG || this == PNG || this == TIKZ;
    }

    /** Whether it has a diagram, and so a clock. */
    public boolean hasDiagram() {
        return isPicture() || this == REPORT || this == INTERACTIVE;
    }

    /** Whether it can show some steps and lifelines only. ShiViz needs every tick of every clock. */
    public boolean takesParts() {
        return this != SHIVIZ;
    }
}
