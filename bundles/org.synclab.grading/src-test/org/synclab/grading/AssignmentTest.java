package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.synclab.grading.TinyLab.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.engine.check.Answer;
import org.synclab.lab.Judgement;
import org.synclab.language.ScenarioException;

class AssignmentTest {
    private static final String RIGHT = "proc put(n) { out(\"x\", n) }";

    @TempDir
    Path lab;

    @TempDir
    Path student;

    @Test
    void starterFilesAndLitterAreNotGraded() throws IOException {
        write(lab.resolve("mine.scenario"), "proc put(n) { ??? }\nexpect run: true");
        write(lab.resolve("._graded.scenario"), "\0");

        assertThat(TinyLab.in(lab).criteria())
                .containsExactly(
                        new Criterion("graded.scenario", 4, "Puts one", 2, "Use <out>."),
                        new Criterion("graded.scenario", 5, "Puts N", 3, ""));
    }

    @Test
    void submissionsWithinTheLabAreNoPartOfIt() throws IOException {
        List<Criterion> criteria = TinyLab.in(lab).criteria();
        write(lab.resolve("class/ann/mine.scenario"), "expect run points 100: true");
        write(lab.resolve("class/cy_1_2_mine.scenario"), "expect run points 100: true");
        write(lab.resolve("class/bob/mine.scenario"), "proc put(n) { ??? }");
        assertThat(Assignment.read(lab, lab.resolve("class"), Map.of()).criteria())
                .isEqualTo(criteria);
        assertThat(Assignment.read(lab, lab, Map.of()).criteria()).isEqualTo(criteria);
    }

    @Test
    void findsEveryFileThatTheScenariosName() throws IOException {
        write(
                lab.resolve("two/a.scenario"),
                "param A = \"A.java\" algorithm A { } expect run with A = \"../B.java\": true");

        assertThat(TinyLab.in(lab).studentFiles()).containsExactly("B.java", "mine.scenario", "two/A.java");
    }

    @Test
    void theLabsOwnCopyOfAFileNeverStandsInForAMissingOne() throws IOException {
        write(lab.resolve("mine.scenario"), RIGHT);
        write(student.resolve("yours.scenario"), RIGHT);

        assertThat(examine().points()).isZero();
        assertThat(examine().trouble()).contains("mine.scenario is missing; there is only yours.scenario");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkOutOfTheSubmissionIsRefused() throws IOException {
        write(lab.resolve("mine.scenario"), RIGHT);
        Files.createSymbolicLink(student.resolve("mine.scenario"), lab.resolve("mine.scenario"));

        assertThat(examine().comment()).endsWith("mine.scenario: it is a link to a file outside the submission");
    }

    @Test
    void eachCriterionCountsByItself() throws IOException {
        write(student.resolve("mine.scenario"), "\uFEFFproc put(n) {\r\n out(\"x\", 1)\r\n}");

        assertThat(examine().marks()).extracting(Mark::points).containsExactly(2L, 0L);
    }

    @Test
    void runningOutOfStatesIsUpToTheLabButRunningOutOfMemoryToTheMachine() {
        assertThat(Examiner.resultOf(
                        new Judgement(null, Answer.OPEN, "print(\"memory ran low\")", Optional.empty(), false)))
                .isEqualTo(Mark.Result.UNDECIDED);
        assertThat(Examiner.resultOf(new Judgement(null, Answer.OPEN, "cut short", Optional.empty(), true)))
                .isEqualTo(Mark.Result.STOPPED);
    }

    @Test
    void aDefineReachesTheScenarios() throws IOException {
        TinyLab.in(lab);
        write(student.resolve("mine.scenario"), "proc put(n) { out(\"x\", 2) }");

        assertThat(examine(Assignment.read(lab, student, Map.of("N", "2"))).points())
                .isEqualTo(5);
        assertThatIOException()
                .isThrownBy(() -> Assignment.read(lab, student, Map.of("M", "2")))
                .withMessageContaining("no scenario in it has a param M");
    }

    @Test
    void anInstructorsMistakeStopsGradingBeforeAnyoneGetsZero() throws IOException {
        assertThatIOException()
                .isThrownBy(() -> Assignment.read(lab, student, Map.of()))
                .withMessageContaining("expect line");

        write(lab.resolve("a.scenario"), "expect run: true");
        assertThatIOException()
                .isThrownBy(() -> Assignment.read(lab, student, Map.of()))
                .withMessageContaining("student's file");

        write(lab.resolve("a.scenario"), "use \"../x.scenario\" expect run: true");
        assertThatExceptionOfType(ScenarioException.class)
                .isThrownBy(() -> Assignment.read(lab, student, Map.of()))
                .withMessageContaining("within the lab");

        write(lab.resolve("a.scenario"), "use \"x.scenario\" expect run true");
        assertThatExceptionOfType(ScenarioException.class)
                .isThrownBy(() -> Assignment.read(lab, student, Map.of()))
                .withMessageContaining("a.scenario:1:");
    }

    private Grade examine() throws IOException {
        return examine(TinyLab.in(lab));
    }

    private Grade examine(Assignment assignment) throws IOException {
        return TinyLab.examine(assignment, student);
    }
}
