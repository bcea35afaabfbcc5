package org.synclab.workbench.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.synclab.charts.Verdict;
import org.synclab.trace.Ending;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Span;

/** The report on one run. */
public final class RunPage {
    private RunPage() {}

    /** The verdict and its reasons. */
    public static List<Block> verdict(Trace trace) {
        Ending ending = trace.ending();
        Tone tone = ending.isFailure() ? Tone.BAD : ending.outcome() == Outcome.FINISHED ? Tone.GOOD : Tone.TEXT;
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.heading(2, Span.of(Verdict.of(trace).headline()).in(tone)));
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

    /** A list that the caller may add to. The advice stands between the verdict and the figures. */
    static List<Block> of(Trace trace, Map<String, ? extends Number> figures, List<Block> advice) {
        List<Block> blocks = verdict(trace);
        blocks.addAll(advice);
        if (!figures.isEmpty()) {
            List<List<List<Span>>> rows = new ArrayList<>();
            rows.add(Block.row(Span.of("Figure"), Span.of("Value")));
            figures.forEach((name, value) -> rows.add(Block.row(Span.of(name), Span.of(Verdict.number(value)))));
            blocks.add(new Block.Table(rows));
        }
        blocks.add(Block.text(Span.of(provenance(trace)).in(Tone.FAINT)));
        blocks.add(Block.text(Span.link("Save this trace…", () -> TraceFiles.save(trace))));
        return blocks;
    }

    private static String provenance(Trace trace) {
        return trace.origin().file() + " · " + Verdict.circumstances(trace.origin()) + ": "
                + Words.count(Math.max(0, trace.steps().size() - 1), "step") + ".";
    }
}
