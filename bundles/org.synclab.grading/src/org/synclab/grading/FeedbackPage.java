package org.synclab.grading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.synclab.charts.report.Html;
import org.synclab.charts.report.Mood;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.Phrase;
import org.synclab.charts.report.Report;
import org.synclab.charts.report.RunReport;
import org.synclab.grading.Mark.Result;

/** One student's marks as a self-contained web page, with the hint and the counterexample of each failure. */
final class FeedbackPage {
    private FeedbackPage() {}

    static String html(Grade grade) {
        List<Part> parts = new ArrayList<>();
        parts.add(new Part.Banner(
                grade.points() == grade.of() ? Mood.GOOD : Mood.BAD, grade.points() + " of " + grade.of() + " points"));
        parts.add(new Part.Table(
                List.of("Expectation", "Result", "Points"),
                grade.marks().stream()
                        .map(mark -> Part.Table.row(
                                mark.criterion().title(),
                                word(mark.result()),
                                mark.points() + " of " + mark.criterion().points()))
                        .toList()));
        grade.submission().notes().forEach(note -> parts.add(new Part.Note(note + ".")));
        Set<String> obstacles = new HashSet<>();
        for (Mark mark : grade.marks()) {
            if (mark.isFailure()) {
                parts.add(failure(mark));
            } else if (mark.result() != Result.PASSED && obstacles.add(mark.reason())) {
                parts.addAll(List.of(new Part.Heading("Not judged"), new Part.Code(mark.reason())));
            }
        }
        parts.add(new Part.Note(
                "To run these checks yourself, put your files into the lab's folder and run “synclab test .” there."));
        if (grade.marks().stream().anyMatch(mark -> mark.criterion().isHidden())) {
            parts.add(new Part.Note("The scenarios in hidden/ were not handed out."));
        }
        return Html.page(new Report("Feedback for " + grade.student().name(), "", parts));
    }

    static Part failure(Mark mark) {
        Criterion criterion = mark.criterion();
        return new Part.Expectation(
                Mood.BAD,
                criterion.title(),
                Phrase.of(criterion.scenario() + ", line " + criterion.line()),
                mark.reason(),
                criterion.hint(),
                mark.evidence().map(FeedbackPage::shown).orElse(List.of()));
    }

    private static List<Part> shown(Mark.Evidence run) {
        List<Part> parts = new ArrayList<>(RunReport.flaw(run.flaw()));
        parts.addAll(List.of(new Part.Code(run.steps()), new Part.Pictures(List.of(run.diagram()), true)));
        return parts;
    }

    private static String word(Result result) {
        return switch (result) {
            case PASSED -> "✓ passed";
            case FAILED -> "✗ failed";
            case UNDECIDED -> "✗ not decided";
            case UNUSABLE, STOPPED -> "not judged";
        };
    }
}
