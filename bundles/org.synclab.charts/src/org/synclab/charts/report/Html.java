package org.synclab.charts.report;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.synclab.charts.internal.Texts;

/** Sets reports as web pages, and is the one way to put users' text into HTML and SVG. */
public final class Html {
    private static final String STYLE = """
            body { font: 15px/1.5 system-ui, sans-serif; color: #1f2933; background: #fff; max-width: 1200px;
                   margin: 2rem auto; padding: 0 1.5rem; }
            h1 { margin-bottom: .2rem; } h2 { margin-top: 2rem; font-size: 1.2rem; }
            pre { background: #f4f6f8; padding: 1rem; border-radius: 6px; overflow: auto; tab-size: 4; }
            table { border-collapse: collapse; }
            th, td { text-align: left; padding: .25rem 1.5rem .25rem 0; border-bottom: 1px solid #dcdfe1; }
            .note { color: #5f6b78; }
            .good, .bad, .open { padding: .1rem 1rem; border-left: 5px solid #008561; background: #ebf5f2; border-radius: 4px; }
            .bad { border-color: #b8270f; background: #f9eeec; }
            .open { border-color: #5f6b78; background: #f4f6f8; }
            .wide { width: fit-content; max-width: 100%; overflow-x: auto; border: 1px solid #dcdfe1; border-radius: 6px; }
            .wide svg { display: block; }
            .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(420px, 1fr)); gap: 1rem; }
            .charts svg { width: 100%; height: auto; }
            """;

    private Html() {}

    /** The text as it must stand in an element or a quoted attribute, of HTML or SVG. */
    public static String escape(String text) {
        return StringEscapeUtils.escapeXml10(Texts.printable(text)).replace("&apos;", "&#39;");
    }

    /** A self-contained page, which may load nothing and run nothing. */
    public static String page(Report report) {
        return page(report.title(), report.circumstances(), of(report.parts()), "", "");
    }

    /** A self-contained page around that markup, which may load nothing and run no script but that one. */
    public static String page(String title, String circumstances, String markup, String style, String script) {
        String body = element("h1", title)
                + note(circumstances)
                + markup
                + (script.isEmpty() ? "" : "<script>" + script + "</script>\n");
        return """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8"/>
                <meta name="viewport" content="width=device-width, initial-scale=1"/>
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'%s"/>
                <title>%s</title>
                <style>
                %s</style>
                </head>
                <body>
                %s</body>
                </html>
                """.formatted(
                        script.isEmpty() ? "" : "; script-src 'sha256-" + digest(script) + "'",
                        escape(title),
                        STYLE + style,
                        body);
    }

    private static String digest(String script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(
                            MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The markup of some parts. */
    public static String of(List<Part> parts) {
        return each(parts, Html::of);
    }

    private static String of(Part part) {
        return switch (part) {
            case Part.Banner banner ->
                box(
                        banner.mood(),
                        "<p><strong>" + escape(banner.headline()) + "</strong> " + escape(Phrase.text(banner.lead()))
                                + "</p>\n"
                                + list(banner.details().stream()
                                        .map(Phrase::text)
                                        .toList()));
            case Part.Heading(String text) -> element("h2", text);
            case Part.Paragraph(List<Phrase> line) -> element("p", Phrase.text(line));
            case Part.Note(String text) -> note(text);
            case Part.Table table ->
                "<table>\n<tr>" + each(table.titles(), title -> element("th", title)) + "</tr>\n"
                        + each(
                                table.rows(),
                                row -> "<tr>"
                                        + each(
                                                row,
                                                cell -> (Phrase.isNew(cell) ? "<td class=\"new\">" : "<td>")
                                                        + escape(Phrase.text(cell)) + "</td>")
                                        + "</tr>\n")
                        + "</table>\n";
            case Part.Steps steps -> element("pre", each(steps.steps(), step -> PlainText.line(step) + "\n"));
            case Part.Assumptions(List<String> clauses) -> element("h2", "The verdict assumes that") + list(clauses);
            case Part.Expectation result ->
                element("h2", result.title())
                        + note(result.place().text())
                        + box(result.mood(), element("p", result.mood() == Mood.GOOD ? "Passed." : result.reason()))
                        + (result.hint().isEmpty() ? "" : "<p><b>Hint:</b> " + escape(result.hint()) + "</p>\n")
                        + of(result.evidence());
            case Part.Code(String text) -> element("pre", text);
            case Part.Pictures(List<String> svg, boolean wide) ->
                "<div class=\"" + (wide ? "wide" : "charts") + "\">\n" + String.join("", svg) + "</div>\n";
        };
    }

    private static String box(Mood mood, String markup) {
        return "<div class=\"" + mood.name().toLowerCase(Locale.ROOT) + "\">\n" + markup + "</div>\n";
    }

    private static String list(List<String> items) {
        return items.isEmpty() ? "" : "<ul>\n" + each(items, item -> element("li", item)) + "</ul>\n";
    }

    private static String note(String text) {
        return text.isEmpty() ? "" : "<p class=\"note\">" + escape(text) + "</p>\n";
    }

    private static String element(String tag, String text) {
        return text.isEmpty() ? "" : "<" + tag + ">" + escape(text) + "</" + tag + ">\n";
    }

    private static <T> String each(List<T> items, Function<T, String> markup) {
        return items.stream().map(markup).collect(Collectors.joining());
    }
}
