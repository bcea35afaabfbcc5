package org.synclab.workbench.internal.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.synclab.charts.report.Mood;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.Words;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.Wording;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;

/** The report on a scenario's expect lines, with those that did not pass first. */
final class TestPage {
    private TestPage() {}

    static List<Block> of(Results results, Experiment experiment, List<Judgement> judgements) {
        if (judgements.isEmpty()) {
            return new ArrayList<>(List.of(
                    Block.heading(2, Inline.of("Nothing to test")),
                    Block.text(
                            Inline.of("Test judges the scenario's expect lines, and it has none. Add one, such as:")),
                    new Block.Code("expect check: not violation and not deadlock")));
        }
        long passed = judgements.stream().filter(Judgement::passed).count();
        List<Part> parts = new ArrayList<>();
        parts.add(new Part.Banner(
                passed == judgements.size() ? Mood.GOOD : Mood.BAD,
                passed + " of " + Words.count(judgements.size(), "expectation") + " met"));
        judgements.stream()
                .sorted(Comparator.comparing(Judgement::passed))
                .forEach(judgement -> parts.add(Wording.of(experiment, judgement, true)));
        return ReportBlocks.of(results, parts);
    }
}
