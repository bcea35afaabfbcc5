package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.synclab.grading.TinyLab.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParcelsTest {
    private static final String FITTED = "proc put(n) { if n < 3 { out(\"x\", n) } }";

    @TempDir
    Path folder;

    private Path lab;
    private Path zip;

    @BeforeEach
    void writeLab() throws IOException {
        lab = folder.resolve("tiny");
        zip = folder.resolve("out.zip");
        write(
                lab.resolve("hidden/more.scenario"),
                "use \"../mine.scenario\" init { put(9) } expect run points 4: count(\"x\", 9) == 1");
        write(lab.resolve("mine.scenario"), "proc put(n) { }");
        TinyLab.in(lab);
    }

    @Test
    void theHandOutHasNothingHiddenAndNoMarks() throws IOException {
        for (String file : List.of("README.md", "marks.csv", "hidden/mine.scenario", "hidden/notes.md", ".git/a.txt")) {
            write(lab.resolve(file), "");
        }
        Parcels.handOut(TinyLab.LAB, lab, zip);

        assertThat(TinyLab.entries(zip))
                .containsExactly("tiny/README.md", "tiny/graded.scenario", "tiny/mine.scenario");
    }

    @Test
    void theHandOutGivesAwayNoSolution() throws IOException {
        for (String copy : List.of("solved/mine.scenario", "class/al_1_2_mine.scenario")) {
            write(lab.resolve(copy), FITTED);
            assertThatIOException()
                    .isThrownBy(() -> Parcels.handOut(TinyLab.LAB, lab, zip))
                    .withMessageContaining("looks like a solution");
            Files.delete(lab.resolve(copy));
        }
        write(lab.resolve("mine.scenario"), FITTED);
        assertThatIOException()
                .isThrownBy(() -> Parcels.handOut(TinyLab.LAB, lab, zip))
                .withMessageContaining("full marks");
        assertThat(zip).doesNotExist();
    }

    @Test
    void whatIsHandedInIsGradedWithTheHiddenScenarios() throws IOException {
        write(lab.resolve("mine.scenario"), FITTED);
        Parcels.handIn(lab, zip);
        assertThat(TinyLab.entries(zip)).containsExactly("mine.scenario");

        Grade grade = TinyLab.examine(TinyLab.in(lab), zip);

        assertThat(grade.marks()).extracting(Mark::points).containsExactly(2L, 3L, 0L);
        Gradescope.write(grade, folder.resolve("results.json"));
        assertThat(folder.resolve("results.json"))
                .content()
                .contains(
                        "\"score\":3,\"max_score\":3,\"status\":\"passed\",\"output\":\"\",\"visibility\":\"visible\"")
                .containsPattern(
                        "\"score\":0,\"max_score\":4,\"status\":\"failed\".*\"visibility\":\"after_published\"");
    }

    @Test
    void aHiddenScenarioCannotAskForAHiddenFile() throws IOException {
        write(lab.resolve("hidden/copy.scenario"), TinyLab.SCENARIO);
        assertThatIOException().isThrownBy(() -> TinyLab.in(lab)).withMessageContaining("\"../mine.scenario\"");
    }
}
