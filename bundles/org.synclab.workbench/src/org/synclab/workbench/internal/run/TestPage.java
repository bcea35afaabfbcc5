package org.synclab.workbench.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;
import org.synclab.workbench.internal.files.Editors;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Span;

/** The report on a scenario's expect lines, with those that did not pass first. */
final class TestPage {
    private TestPage() {}

    static List<Block> of(Path file, List<Judgement> judgements) {
        if (judgements.isEmpty()) {
            return new ArrayList<>(List.of(
                    Block.heading(2, Span.of("Nothing to test")),
                    Block.text(Span.of("Test judges the scenario's expect lines, and it has none. Add one, such as:")),
                    new Block.Code("expect check: not violation and not deadlock")));
        }
        long passed = judgements.stream().filter(Judgement::passed).count();
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.heading(
                2,
                Span.of(passed + " of " + Words.count(judgements.size(), "expectation") + " met")
                        .in(passed == judgements.size() ? Tone.GOOD : Tone.BAD)));
        judgements.stream()
                .sorted(Comparator.comparing(Judgement::passed))
                .forEach(judgement -> add(blocks, file, judgement));
        return blocks;
    }

    private static void add(List<Block> blocks, Path file, Judgement judgement) {
        Goal goal = judgement.goal();
        Span mark = switch (judgement.answer()) {
            case YES -> Span.of("✓ ").in(Tone.GOOD);
            case NO -> Span.of("✗ Failed: ").in(Tone.BAD);
            case OPEN -> Span.of("? Undecided: ").in(Tone.BAD);
        };
        blocks.add(Block.text(
                mark.bold(),
                Span.of(goal.title() + "  "),
                Span.link("line\u00a0" + goal.line(), () -> Editors.goTo(file, goal.line(), 1, 0))));
        if (!judgement.passed()) {
            blocks.add(Block.item(Span.of(judgement.reason())));
            if (!goal.hint().isEmpty()) {
                blocks.add(Block.item(Span.of("Hint: " + goal.hint()).italic()));
            }
            judgement.evidence().ifPresent(run -> blocks.add(Block.item(Reports.link("Show the run", run, blocks))));
        }
    }
}
