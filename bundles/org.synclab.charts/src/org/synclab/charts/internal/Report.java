package org.synclab.charts.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.charts.Html;
import org.synclab.charts.Picture;
import org.synclab.charts.RunCharts;
import org.synclab.charts.Verdict;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** The self-contained HTML report on a run. */
public final class Report {
    private static final int MAX_LINES = 1000;

    private final StringBuilder body = new StringBuilder();

    private Report() {}

    /** The whole page. */
    public static String html(Trace trace, Picture diagram) {
        Report report = new Report();
        Origin origin = trace.origin();
        String title = origin.title().isEmpty() ? origin.file() : origin.title();
        report.element("h1", "", title);
        report.element("p", "note", origin.file() + " · " + Verdict.circumstances(origin));
        report.verdict(Verdict.of(trace), trace.ending().outcome() == Outcome.FINISHED);
        report.element("h2", "", "Diagram");
        report.body.append("<div class=\"wide\">\n").append(diagram.svg()).append("</div>\n");
        report.charts(RunCharts.of(trace));
        report.figures(Verdict.figures(trace));
        report.lines("Output", trace.output());
        report.element("h2", "", "Scenario");
        report.element("pre", "", origin.source());
        origin.sources().forEach((name, text) -> {
            if (!name.equals(origin.file())) {
                report.element("h3", "", name);
                report.element("pre", "", text);
            }
        });
        return Html.page(title, report.body);
    }

    private void verdict(Verdict verdict, boolean isOver) {
        body.append("<div class=\"" + (verdict.isFailure() ? "bad" : isOver ? "good" : "open") + "\">\n<p>");
        element("strong", "", verdict.headline() + ".");
        body.append(Html.escape(verdict.meaning())).append("</p>\n");
        if (!verdict.details().isEmpty()) {
            body.append("<ul>\n");
            limited(verdict.details()).forEach(detail -> element("li", "", detail));
            body.append("</ul>\n");
        }
        body.append("</div>\n");
    }

    private void charts(List<Picture> charts) {
        if (!charts.isEmpty()) {
            element("h2", "", "Charts");
            try {
                body.append(charts.stream()
                        .map(Picture::svg)
                        .collect(Collectors.joining("", "<div class=\"charts\">\n", "</div>\n")));
            } catch (NoFontsException e) {
                element("p", "note", "Left out, because " + e.getMessage() + ".");
            }
        }
    }

    private void figures(Map<String, Number> figures) {
        element("h2", "", "Figures");
        body.append("<table>\n");
        figures.forEach((name, value) -> {
            body.append("<tr>");
            element("th", "", name);
            element("td", "", Texts.number(value));
            body.append("</tr>\n");
        });
        body.append("</table>\n");
    }

    private void lines(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            element("h2", "", heading);
            element("pre", "", String.join("\n", limited(lines)));
        }
    }

    private static List<String> limited(List<String> lines) {
        return lines.size() <= MAX_LINES
                ? lines
                : Stream.concat(
                                lines.stream().limit(MAX_LINES),
                                Stream.of("… and " + Texts.number(lines.size() - MAX_LINES) + " more lines"))
                        .toList();
    }

    private void element(String tag, String style, String text) {
        body.append('<')
                .append(tag)
                .append(style.isEmpty() ? "" : " class=\"" + style + "\"")
                .append('>');
        body.append(Html.escape(text)).append("</").append(tag).append(">\n");
    }
}
