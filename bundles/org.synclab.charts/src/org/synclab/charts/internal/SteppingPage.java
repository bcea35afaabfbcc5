package org.synclab.charts.internal;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.charts.Extract;
import org.synclab.charts.Moments;
import org.synclab.charts.Picture;
import org.synclab.charts.Structures;
import org.synclab.charts.diagram.Excerpt;
import org.synclab.charts.report.Html;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.Phrase;
import org.synclab.charts.report.Unrolling;
import org.synclab.trace.Trace;

/**
 * The web page on which one steps through a run. Every step is in the markup, and the script only chooses which to show, so
 * no text of a user's passes through it, and a viewer without scripts lists all steps.
 */
public final class SteppingPage {
    /** Each step has a row and a card for each lifeline, and a phone must load them all. */
    private static final int MAX_ROWS = 3000;

    private static final int MIN_STEPS = 50;

    private final Unrolling unrolling;
    private final Trace trace;
    private final Excerpt diagram;

    /** Replays and draws. */
    public SteppingPage(Extract extract) {
        unrolling = Unrolling.of(
                extract.with(extract.options().withTimeAxis(false)),
                Math.clamp(MAX_ROWS / extract.trace().lifelines().size(), MIN_STEPS, Unrolling.MAX_STEPS));
        trace = extract.trace();
        diagram = Excerpt.of(unrolling.extract(), ".svg").withoutCaption();
    }

    /** What is left out, as sentences. */
    public List<String> omissions() {
        return Stream.concat(unrolling.omissions().stream(), diagram.omission().stream())
                .toList();
    }

    /** The whole page. */
    public String html() throws IOException {
        String markup = resource("stepping.html")
                .formatted(
                        Html.of(unrolling.opening()),
                        diagram.svg(),
                        diagram.names(),
                        unrolling.entries().stream().map(this::section).collect(Collectors.joining()),
                        Html.escape(sourceName()),
                        source());
        return Html.page(
                trace.origin().name(),
                unrolling.circumstances(),
                markup,
                resource("stepping.css"),
                resource("stepping.js"));
    }

    private String section(Unrolling.Entry entry) {
        int step = entry.step();
        Rectangle2D place = diagram.placeOf(step);
        String lines = IntStream.range(trace.eventsBefore(step), trace.eventsBefore(step + 1))
                .map(trace.events()::line)
                .filter(line -> line > 0)
                .distinct()
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        Optional<Picture> structure = trace.origin().medium().holdsTuples()
                ? Structures.after(trace, step, Moments.UNKNOWN)
                : entry.scene().map(Structures::of);
        return "<section data-step=\"" + step + "\" data-left=\"" + Math.round(place.getMinX()) + "\" data-right=\""
                + Math.round(place.getMaxX()) + "\" data-y=\"" + Math.round(place.getY()) + "\" data-lines=\"" + lines
                + "\">\n<div class=\"words\">\n"
                + Html.of(List.of(new Part.Heading(entry.heading()), new Part.Paragraph(Phrase.of(entry.words()))))
                + "</div>\n<div class=\"state\">\n" + Html.of(entry.state())
                + (entry == unrolling.entries().getLast() ? Html.of(unrolling.closing()) : "")
                + "</div>\n<div class=\"structure\">\n"
                + structure.map(Picture::svg).orElse("") + "</div>\n</section>\n";
    }

    /** The file in which the events have their lines. */
    private String sourceName() {
        String code = trace.origin().background().code();
        return code.isEmpty() ? trace.origin().file() : code;
    }

    /** Lines are counted as editors and compilers count them. */
    private String source() {
        return trace.origin()
                .sources()
                .getOrDefault(sourceName(), "")
                .lines()
                .map(line -> "<li>" + Html.escape(line) + "</li>\n")
                .collect(Collectors.joining());
    }

    /** A browser reads every line break as a line feed, and the script's digest must still fit. */
    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(SteppingPage.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        }
    }
}
