package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.grading.Mark.Result;

class ReportsTest {
    private static final List<Criterion> CRITERIA = List.of(
            new Criterion("a.scenario", 1, "Safe", 2, "unseen hint"),
            new Criterion("b.scenario", 7, "Safe", 3, "Use <out>."),
            new Criterion("b.scenario", 9, "Fast, too", 1, ""));
    private static final Grade GRADE = new Grade(
            new Submission(
                    new Student("=1+<b>", "Zoë <b>", "7", true),
                    Path.of(""),
                    List.of(new Submission.Finding("A.java", GradeStatus.GRADED, "A.java was taken from <a>.java"))),
            List.of(
                    new Mark(CRITERIA.get(0), Result.PASSED, ""),
                    new Mark(
                            CRITERIA.get(1),
                            Result.FAILED,
                            "<script>",
                            Optional.of(new Mark.Evidence("It <forgets>.", "1. a <step>", "<svg/>"))),
                    new Mark(CRITERIA.get(2), Result.STOPPED, "too slow")));

    @TempDir
    Path folder;

    @Test
    void theCsvHasADistinctColumnPerCriterionAndNoFormula() throws IOException {
        new Gradebook(CRITERIA, List.of(GRADE), List.of(Student.named("last"))).writeCsv(folder.resolve("g.csv"));

        assertThat(Files.readAllLines(folder.resolve("g.csv")))
                .containsExactly(
                        "\uFEFFstudent,points,of,Safe (a.scenario:1),Safe (b.scenario:7),\"Fast, too\",name,id,status,comment",
                        "'=1+<b>,2,6,2,0,0,Zoë <b>,7,hit a limit,too slow; A.java was taken from <a>.java; handed in late",
                        "last,,,,,,last,,not reached,grading was stopped");
    }

    @Test
    void theXmlTellsFailuresFromErrors() throws IOException {
        new Gradebook(CRITERIA, List.of(GRADE), List.of(Student.named("last"))).writeJUnit(folder.resolve("g.xml"));

        assertThat(folder.resolve("g.xml"))
                .content()
                .contains("tests=\"3\" failures=\"1\" errors=\"1\"", "Hint: Use &lt;out&gt;.", "grading was stopped");
    }

    @Test
    void theFeedbackShowsOnlyFailuresHintsAndKeepsTextAsText() {
        assertThat(FeedbackPage.html(GRADE))
                .contains("2 of 6 points", "Use &lt;out&gt;.", "<svg/>", "too slow", "taken from &lt;a&gt;.java")
                .contains("Wrong on purpose: It &lt;forgets&gt;.", "1. a &lt;step&gt;")
                .doesNotContain("unseen hint", "<script>", "Zoë <b>");
    }

    @Test
    void theClassPageGroupsThoseWhoFailAlikeUnderOneDiagram() throws IOException {
        ClassPage page = new ClassPage(CRITERIA.subList(0, 1));
        Map<String, String> reasons = new TreeMap<>(Map.of(
                "ann", "violation: 3 sites are inside (1, 2, 3)",
                "bob", "deadlock: 2 still wait",
                "cy", "with seed 4, deadlock: 3 still wait",
                "di", ""));
        reasons.forEach((name, reason) -> page.add(new Grade(
                Submission.in(Path.of(name)),
                List.of(new Mark(
                        CRITERIA.getFirst(),
                        reason.isEmpty() ? Result.PASSED : Result.FAILED,
                        reason,
                        Optional.of(new Mark.Evidence("", "", "<svg id='" + name + "'/>")))))));
        page.write(folder.resolve("class.html"));

        assertThat(folder.resolve("class.html"))
                .content()
                .containsSubsequence(
                        "4 submissions, 1 with full marks",
                        "0.50",
                        "2 students fail",
                        "bob, cy",
                        "id='bob'",
                        "1 student fails",
                        "id='ann'")
                .doesNotContain("id='cy'", "id='di'");
    }

    @Test
    void theFeedbackZipHasTheNamesThatMoodleTakesBack() throws IOException {
        try (Feedback pages = new Feedback(folder.resolve("back.zip"))) {
            for (String key : List.of("Al Li_7_assignsubmission_file", "Zoë_8_assignsubmission_file_", "s1")) {
                pages.add(new Grade(new Submission(Student.named(key), folder, List.of()), GRADE.marks()));
            }
        }
        assertThat(TinyLab.entries(folder.resolve("back.zip")))
                .containsExactly(
                        "Al Li_7_assignsubmission_file_feedback.html",
                        "Zoë_8_assignsubmission_file_feedback.html",
                        "s1.html");
    }
}
