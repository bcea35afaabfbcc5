package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.grading.Mark.Result;

class ReportsTest {
    private static final List<Criterion> CRITERIA = List.of(
            new Criterion("a.scenario", 1, "Safe", 2, "unseen hint"),
            new Criterion("b.scenario", 7, "Safe", 3, "Use <out>."),
            new Criterion("b.scenario", 9, "Fast, too", 1, ""));
    private static final Grade GRADE = new Grade(
            "=1+<b>",
            List.of(
                    new Mark(CRITERIA.get(0), Result.PASSED, "", ""),
                    new Mark(CRITERIA.get(1), Result.FAILED, "<script>", "<svg/>"),
                    new Mark(CRITERIA.get(2), Result.STOPPED, "too slow", "")));

    @TempDir
    Path folder;

    @Test
    void theCsvHasADistinctColumnPerCriterionAndNoFormula() throws IOException {
        new Gradebook(CRITERIA, List.of(GRADE), List.of("late")).writeCsv(folder.resolve("g.csv"));

        assertThat(Files.readAllLines(folder.resolve("g.csv")))
                .containsExactly(
                        "student,points,of,Safe (a.scenario:1),Safe (b.scenario:7),\"Fast, too\"",
                        "'=1+<b>,2,6,2,0,0",
                        "late,,,,,");
    }

    @Test
    void theXmlTellsFailuresFromErrors() throws IOException {
        new Gradebook(CRITERIA, List.of(GRADE), List.of("late")).writeJUnit(folder.resolve("g.xml"));

        assertThat(folder.resolve("g.xml"))
                .content()
                .contains("tests=\"3\" failures=\"1\" errors=\"1\"", "Hint: Use &lt;out&gt;.", "grading was stopped");
    }

    @Test
    void theFeedbackShowsOnlyFailuresHintsAndKeepsTextAsText() {
        assertThat(FeedbackPage.html(GRADE))
                .contains("2 of 6 points", "Use &lt;out&gt;.", "<svg/>", "too slow")
                .doesNotContain("unseen hint", "<script>", "1+<b>");
    }
}
