package org.synclab.workbench.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.synclab.charts.report.Link;
import org.synclab.charts.report.Mood;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.Phrase;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.shell.WindowCommands;

/** Sets the parts of a report as the blocks of a page, in which the links work. */
public final class ReportBlocks {
    private static final int SHORT_HEADLINE = 50;

    private final List<Block> blocks = new ArrayList<>();
    private final Results results;
    private final Runnable searchOn;

    private ReportBlocks(Results results, Runnable searchOn) {
        this.results = results;
        this.searchOn = searchOn;
    }

    /** A list that the caller may add to. It stays beside each run that its links lead to. */
    public static List<Block> of(Results results, List<Part> parts) {
        return of(results, parts, () -> {});
    }

    /** The same for a check, with the action that searches again past its first finding. */
    static List<Block> of(Results results, List<Part> parts, Runnable searchOn) {
        ReportBlocks page = new ReportBlocks(results, searchOn);
        parts.forEach(page::add);
        return page.blocks;
    }

    private void add(Part part) {
        switch (part) {
            case Part.Banner banner -> add(banner);
            case Part.Heading(String text) -> blocks.add(Block.heading(3, Inline.of(text)));
            case Part.Paragraph(List<Phrase> line) -> blocks.add(new Block.Paragraph(0, "", spans(line)));
            case Part.Note(String text) -> blocks.add(Block.text(Inline.of(text).italic()));
            case Part.Table table ->
                blocks.add(new Block.Table(Stream.concat(
                                Stream.of(table.titles().stream()
                                        .map(title -> List.of(Inline.of(title)))
                                        .toList()),
                                table.rows().stream()
                                        .map(row ->
                                                row.stream().map(this::spans).toList()))
                        .toList()));
            case Part.Steps(Trace trace, List<Part.Step> steps) -> {
                if (!steps.isEmpty()) {
                    blocks.add(Block.heading(3, Inline.of("How it happens")));
                }
                steps.forEach(step -> blocks.add(block(trace, step)));
            }
            case Part.Assumptions(List<String> clauses) -> {
                blocks.add(Block.heading(3, Inline.of("The verdict assumes that")));
                clauses.forEach(clause -> blocks.add(Block.item(Inline.of(clause))));
            }
            case Part.Expectation result -> add(result);
            case Part.Code(String text) -> blocks.add(new Block.Code(text));
            case Part.Pictures drawnByTheViews -> {}
        }
    }

    private void add(Part.Banner banner) {
        boolean main = blocks.isEmpty() && banner.headline().length() <= SHORT_HEADLINE;
        blocks.add(Block.heading(main ? 2 : 3, Inline.of(banner.headline()).in(tone(banner.mood()))));
        if (!banner.lead().isEmpty()) {
            List<Inline> lead = spans(banner.lead());
            lead.set(
                    0,
                    lead.getFirst()
                            .saying(StringUtils.capitalize(lead.getFirst().text())));
            blocks.add(new Block.Paragraph(0, "", lead));
        }
        banner.details().forEach(detail -> blocks.add(new Block.Paragraph(1, "•", spans(detail))));
    }

    private void add(Part.Expectation result) {
        String word = switch (result.mood()) {
            case BAD -> "Failed: ";
            case OPEN -> "Undecided: ";
            default -> "";
        };
        blocks.add(Block.text(
                Inline.of(mark(result.mood()) + word).bold().in(result.mood() == Mood.GOOD ? Tone.GOOD : Tone.BAD),
                Inline.of(result.title() + "  "),
                span(result.place()).saying(result.place().text().replace(' ', '\u00a0'))));
        if (!result.reason().isEmpty()) {
            blocks.add(Block.item(Inline.of(result.reason())));
        }
        if (!result.hint().isEmpty()) {
            blocks.add(Block.item(Inline.of("Hint: " + result.hint()).italic()));
        }
        // The steps of every failure would bury the other verdicts, and the diagram has them.
        result.evidence().stream().filter(part -> !(part instanceof Part.Steps)).forEach(this::add);
    }

    private Block block(Trace trace, Part.Step step) {
        if (step.number() == Part.Step.BETWEEN) {
            return Block.text(Inline.of(step.text()).italic());
        }
        Link link = new Link.ToRun(trace, trace.steps().firstEvent(step.number()));
        return new Block.Paragraph(
                1, "", List.of(span(Phrase.link("Step " + step.number(), link)), Inline.of(": " + step.text())));
    }

    private List<Inline> spans(List<Phrase> line) {
        List<Inline> spans = new ArrayList<>();
        for (Phrase phrase : line) {
            if (phrase.isOffer() && !spans.isEmpty()) {
                spans.add(Inline.of("  ·  ").in(Tone.FAINT));
            }
            spans.add(span(phrase));
        }
        return spans;
    }

    private Inline span(Phrase phrase) {
        Inline span = Inline.of(mark(phrase.mood()) + phrase.text()).in(tone(phrase.mood()));
        return phrase.link() instanceof Link link ? span.leadingTo(() -> follow(link)) : span;
    }

    private void follow(Link link) {
        switch (link) {
            case Link.ToSource source -> SourceMarker.open(source.origin(), source.place());
            case Link.ToRun(Trace trace, int event) -> results.show(trace, blocks, event);
            case Link.ToStepper(Trace trace) -> {
                follow(new Link.ToRun(trace, Event.NONE));
                WindowCommands.execute("branch");
            }
            case Link.SearchOn again -> searchOn.run();
        }
    }

    private static String mark(Mood mood) {
        return switch (mood) {
            case GOOD -> "✓ ";
            case BAD -> "✗ ";
            case OPEN -> "? ";
            case PLAIN, NEW -> "";
        };
    }

    private static Tone tone(Mood mood) {
        return switch (mood) {
            case GOOD -> Tone.GOOD;
            case BAD -> Tone.BAD;
            case OPEN, PLAIN, NEW -> Tone.TEXT;
        };
    }
}
