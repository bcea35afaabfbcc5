package org.synclab.workbench.internal.run;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.synclab.charts.Verdict;
import org.synclab.charts.report.RunReport;
import org.synclab.charts.report.Words;
import org.synclab.trace.Trace;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;

/** The report on one run. */
final class RunPage {
    private RunPage() {}

    /** A list that the caller may add to. The advice stands between the verdict and the figures. */
    static List<Block> of(Results results, Trace trace, List<Block> advice) {
        List<Block> blocks = ReportBlocks.of(results, RunReport.of(trace).parts());
        blocks.addAll(blocks.size() - 1, advice);
        blocks.add(Block.text(Inline.of(provenance(trace)).in(Tone.FAINT)));
        blocks.add(Block.text(Inline.link("Save this trace…", () -> TraceFiles.save(trace))));
        return blocks;
    }

    private static String provenance(Trace trace) {
        return StringUtils.capitalize(Verdict.circumstances(trace.origin())) + ": "
                + Words.count(Math.max(0, trace.steps().size() - 1), "step") + ".";
    }
}
