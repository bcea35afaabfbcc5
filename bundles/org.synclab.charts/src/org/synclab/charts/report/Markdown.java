package org.synclab.charts.report;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.charts.internal.Texts;

/** Sets reports as Markdown with GitHub's tables, and is the one way to put users' text into that. */
public final class Markdown {
    /** Markup of CommonMark, GitHub and Pandoc: anywhere, in what would become a link, and at the start of a line. */
    private static final Pattern SPECIAL = Pattern.compile(
            "[\\\\`*_\\[\\]{}<>|&~^$#@]|:(?=\\S)|(?i:(?<=www))\\.|^[-+=:](?!\\d)|(?<=^\\d{1,9})[.)](?!\\d)");

    private Markdown() {}

    /** The whole document. */
    public static String page(Report report) {
        return Stream.concat(
                        Stream.of("# " + escape(report.title()), escape(report.circumstances())),
                        report.parts().stream().map(Markdown::of))
                .filter(block -> !block.isEmpty())
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    private static String of(Part part) {
        return switch (part) {
            case Part.Heading(String text) -> "## " + escape(text);
            case Part.Banner banner ->
                "**" + escape(banner.headline()) + "** " + line(banner.lead())
                        + banner.details().stream()
                                .map(detail -> "\n- " + line(detail))
                                .collect(Collectors.joining("", banner.details().isEmpty() ? "" : "\n", ""));
            case Part.Table table ->
                row(table.titles().stream().map(Markdown::escape)) + "\n"
                        + row(table.titles().stream().map(title -> "---"))
                        + table.rows().stream()
                                .map(cells -> "\n" + row(cells.stream().map(Markdown::line)))
                                .collect(Collectors.joining());
            default ->
                PlainText.of(List.of(part)).stream().map(Markdown::escape).collect(Collectors.joining("\n\n"));
        };
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String line(List<Phrase> line) {
        String text = escape(Phrase.text(line));
        return Phrase.isNew(line) ? "**" + text + "**" : text;
    }

    private static String escape(String text) {
        return SPECIAL.matcher(Texts.line(text).strip()).replaceAll("\\\\$0");
    }
}
