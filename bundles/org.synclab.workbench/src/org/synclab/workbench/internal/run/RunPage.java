package org.synclab.workbench.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.synclab.trace.Ending;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Span;
import org.synclab.workbench.internal.shell.Commands;

/** The report on one run. */
public final class RunPage {
    private RunPage() {}

    /** The verdict and its reasons. */
    public static List<Block> verdict(Trace trace) {
        Ending ending = trace.ending();
        Tone tone = ending.isFailure() ? Tone.BAD : ending.outcome() == Outcome.FINISHED ? Tone.GOOD : Tone.TEXT;
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.heading(2, Span.of(ending.headline()).in(tone)));
        blocks.addAll(reasons(trace));
        return blocks;
    }

    static List<Block> reasons(Trace trace) {
        Ending ending = trace.ending();
        List<Block> blocks = new ArrayList<>();
        if (!ending.reason().isEmpty()) {
            blocks.add(
                    new Block.Paragraph(0, "", SourceMarker.linked(Words.sentence(ending.reason()), trace.origin())));
        }
        ending.details()
                .forEach(
                        detail -> blocks.add(new Block.Paragraph(1, "•", SourceMarker.linked(detail, trace.origin()))));
        return blocks;
    }

    /** A list that the caller may add to. */
    static List<Block> of(Trace trace, Map<String, ? extends Number> figures) {
        List<Block> blocks = verdict(trace);
        if (!trace.ending().isFailure() && trace.origin().isTimed()) {
            blocks.add(Block.text(
                    Span.of("This was one schedule of many. "),
                    Span.link("Check them all", () -> Commands.execute("check")),
                    Span.of(", or "),
                    Span.link("try another seed", () -> Commands.execute("runAnother")),
                    Span.of(".")));
        }
        if (!figures.isEmpty()) {
            List<List<List<Span>>> rows = new ArrayList<>();
            rows.add(Block.row(Span.of("Figure"), Span.of("Value")));
            figures.forEach((name, value) -> rows.add(Block.row(Span.of(name), Span.of(Words.number(value)))));
            blocks.add(new Block.Table(rows));
        }
        blocks.add(Block.text(Span.of(provenance(trace)).in(Tone.FAINT)));
        blocks.add(Block.text(Span.link("Save this trace…", () -> TraceFiles.save(trace))));
        return blocks;
    }

    private static String provenance(Trace trace) {
        Origin origin = trace.origin();
        String how = switch (origin.mode()) {
            case "sim" -> "simulated with seed " + origin.seed();
            case "step" -> "stepped by hand";
            case "check" -> "found by a check";
            default -> "run live on " + origin.mode();
        };
        return origin.file() + ", " + how + ": "
                + Words.count(Math.max(0, trace.steps().size() - 1), "step") + ".";
    }
}
