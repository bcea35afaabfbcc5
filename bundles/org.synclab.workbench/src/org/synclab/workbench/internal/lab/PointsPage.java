package org.synclab.workbench.internal.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.synclab.charts.report.Words;
import org.synclab.engine.check.Answer;
import org.synclab.grading.Criterion;
import org.synclab.lab.Judgement;
import org.synclab.ui.views.Editors;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.run.Mistakes;

/** A lab's expectations by scenario, each with what it is worth, and after a test with how it came out. */
final class PointsPage {

    private final Labs labs;
    private final Handout lab;
    private final List<Block> blocks = new ArrayList<>();

    private PointsPage(Labs labs, Handout lab) {
        this.labs = labs;
        this.lab = lab;
    }

    static List<Block> of(Labs labs, Handout lab, Optional<Score> score) {
        PointsPage page = new PointsPage(labs, lab);
        score.ifPresentOrElse(
                known -> known.sheets().forEach(page::add),
                () -> lab.scenarios().forEach(page::add));
        return page.blocks;
    }

    /** The total in a line. A score on other texts than today's says so first. */
    static Inline total(Handout lab, Optional<Score> score) {
        if (score.isEmpty()) {
            return Inline.of("Not tested yet: "
                    + Words.count(
                            lab.criteria().stream().mapToLong(Criterion::points).sum(), "point") + " to earn");
        }
        Score known = score.get();
        String sum = known.points() + " of " + Words.count(known.of(), "point");
        return known.changed()
                .map(file -> Inline.of("Out of date: " + sum + " before " + lab.nameOf(file) + " was changed")
                        .in(Tone.FAINT))
                .orElseGet(() -> Inline.of(sum).in(known.points() == known.of() ? Tone.GOOD : Tone.BAD));
    }

    private void add(Path scenario) {
        heading(scenario);
        lab.criteriaOf(scenario)
                .forEach(line -> blocks.add(Block.text(
                        Inline.of(Words.count(line.points(), "point") + "   ").bold(), Inline.of(line.title()))));
    }

    private void add(Score.Sheet sheet) {
        heading(sheet.scenario());
        switch (sheet) {
            case Score.Judged judged -> judged.judgements().forEach(judgement -> add(judged, judgement));
            case Score.Refused refused -> {
                refused.errors().forEach(error -> blocks.add(Mistakes.item(error)));
                if (!refused.reason().isEmpty()) {
                    blocks.add(Block.item(Inline.of(refused.reason())));
                }
                refused.criteria()
                        .forEach(line -> blocks.add(Block.text(
                                Inline.of("✗ 0 of " + line.points() + "   ")
                                        .bold()
                                        .in(Tone.BAD),
                                Inline.of(line.title()))));
            }
        }
    }

    private void add(Score.Judged sheet, Judgement judgement) {
        long worth = judgement.goal().points();
        String earned = judgement.passed() ? "✓ " + worth : judgement.answer() == Answer.OPEN ? "? 0" : "✗ 0";
        List<Inline> line = new ArrayList<>(List.of(
                Inline.of(earned + " of " + worth + "   ").bold().in(judgement.passed() ? Tone.GOOD : Tone.BAD),
                Inline.of(judgement.goal().title())));
        if (!judgement.passed() && judgement.evidence().isPresent()) {
            line.add(Inline.of("   "));
            line.add(Inline.link("Show the run", () -> labs.explain(sheet, judgement)));
        }
        blocks.add(new Block.Paragraph(0, "", line));
        if (!judgement.passed()) {
            blocks.add(Block.item(Inline.of(judgement.reason())));
            if (!judgement.goal().hint().isEmpty()) {
                blocks.add(
                        Block.item(Inline.of("Hint: " + judgement.goal().hint()).italic()));
            }
        }
    }

    private void heading(Path scenario) {
        blocks.add(Block.heading(3, Inline.of(lab.nameOf(scenario))));
        Inline gap = Inline.of("  ·  ").in(Tone.FAINT);
        blocks.add(Block.text(
                Inline.link("Run", () -> labs.execute("run", scenario)),
                gap,
                Inline.link("Step", () -> labs.execute("step", scenario)),
                gap,
                Inline.link("Check", () -> labs.execute("check", scenario)),
                gap,
                Inline.link("Open", () -> Editors.open(scenario, true))));
    }
}
