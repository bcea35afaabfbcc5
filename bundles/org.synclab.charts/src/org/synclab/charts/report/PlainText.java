package org.synclab.charts.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Sets reports as lines for a terminal. */
public final class PlainText {
    private static final String INDENT = "  ";
    private static final String HANGING = " ".repeat(8);

    private PlainText() {}

    /** The whole report. With no circumstances to tell, the title shares its line with the verdict. */
    public static List<String> of(Report report) {
        List<String> lines = new ArrayList<>(of(report.parts()));
        if (report.circumstances().isEmpty()) {
            lines.addFirst(report.title() + ": " + lines.removeFirst());
        } else {
            lines.addFirst(report.title() + " (" + report.circumstances() + ")");
        }
        return lines;
    }

    /** Some parts. */
    public static List<String> of(List<Part> parts) {
        List<String> lines = new ArrayList<>();
        Part previous = null;
        for (Part part : parts) {
            if (previous instanceof Part.Steps
                    || previous != null && (part instanceof Part.Banner || part instanceof Part.Heading)) {
                lines.add("");
            }
            of(part).forEach(lines::add);
            previous = part;
        }
        return lines;
    }

    /** Rows in aligned columns, each line after that indent. */
    public static List<String> table(String indent, List<List<String>> rows) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        rows.forEach(row -> IntStream.range(0, row.size())
                .forEach(i -> widths[i] = Math.max(widths[i], row.get(i).length())));
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> StringUtils.rightPad(row.get(i), widths[i]))
                        .collect(Collectors.joining(INDENT, indent, ""))
                        .stripTrailing())
                .toList();
    }

    private static Stream<String> of(Part part) {
        return switch (part) {
            case Part.Banner banner ->
                Stream.concat(
                        Stream.of((banner.headline() + " " + Phrase.text(banner.lead())).strip()),
                        banner.details().stream().map(detail -> INDENT + "- " + Phrase.text(detail)));
            case Part.Heading(String text) -> Stream.of(text);
            case Part.Paragraph(List<Phrase> line) ->
                Stream.of(Phrase.text(line)).filter(text -> !text.isEmpty());
            case Part.Note(String text) -> Stream.of(INDENT + text);
            case Part.Table table ->
                table(
                        INDENT,
                        Stream.concat(
                                        Stream.of(table.titles()).filter(titles -> table.needsTitles()),
                                        table.rows().stream()
                                                .map(row -> row.stream()
                                                        .map(Phrase::text)
                                                        .toList()))
                                .toList())
                        .stream();
            case Part.Steps steps -> steps.steps().stream().map(step -> INDENT + line(step));
            case Part.Assumptions(List<String> clauses) -> Stream.of("Assuming: " + String.join("; ", clauses) + ".");
            case Part.Expectation result ->
                Stream.concat(
                        Stream.of((result.mood() == Mood.GOOD ? "  pass  " : "  FAIL  ")
                                + result.place().text() + ": " + result.title()),
                        Stream.concat(
                                        Stream.of(
                                                result.reason(),
                                                result.hint().isEmpty() ? "" : "Hint: " + result.hint()),
                                        of(result.evidence()).stream())
                                .filter(line -> !line.isEmpty())
                                .map(line -> HANGING + line));
            case Part.Code(String text) -> text.lines();
            case Part.Pictures pictures -> Stream.empty();
        };
    }

    /** One step of a run. */
    public static String line(Part.Step step) {
        return step.number() == Part.Step.BETWEEN
                ? "     " + step.text()
                : String.format(Locale.ROOT, "%3d. %s", step.number(), step.text());
    }
}
