package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.workbench.tests.Screen.RESULT;
import static org.synclab.workbench.tests.Screen.await;
import static org.synclab.workbench.tests.Screen.awaitText;
import static org.synclab.workbench.tests.Student.choose;
import static org.synclab.workbench.tests.Student.click;
import static org.synclab.workbench.tests.Student.follow;
import static org.synclab.workbench.tests.Student.trace;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.trace.EventKind;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.ViewIds;

@ExtendWith(FreshWorkbench.class)
class RunTest {
    @TempDir
    Path folder;

    @Test
    void oneClickLeadsFromTheStartToTheDiagramAndTheChart() {
        click("Run");

        awaitText(RESULT, "Finished");
        assertThat(trace().origin().algorithm()).isEqualTo("ricart-agrawala");
        assertThat(trace().ending().figures()).containsEntry("messages", 24L).containsEntry("entries", 6L);
        await("arrows in the diagram", () -> Screen.vividPixels(ViewIds.DIAGRAM) > 500);
        await("bars in the chart", () -> Screen.vividPixels(ViewIds.CHARTS) > 2000);
    }

    @Test
    void findsWhatAnAlgorithmReliesOnAndShowsEachRun() throws IOException {
        Student.open(folder.resolve("lamport.scenario"), "algorithm \"lamport\" { sites = 2 }");

        choose("assumptions");

        awaitText(RESULT, "It breaks under reordering");
        assertThat(trace().ending().violated()).containsExactly("critical");
        follow(RESULT, "✗ breaks (2)");
        await("the run of the crash", () -> trace().ending().headline().equals("Deadlock"));
        assertThat(trace().origin().source()).contains("crashes = 1");
        awaitText(RESULT, "From lamport.scenario");
    }

    @Test
    void runsTheUnsavedTextAndMarksTheLineOfTheSelectedEvent() throws IOException {
        Path file = folder.resolve("greeting.scenario");
        String saved = "init { spawn p() }\nprocess p() {\n  out(\"hello\")\n  in(\"hello\")\n}\n";
        Student.open(file, saved);
        Student.replace("hello", "edited");

        click("Run");
        awaitText(RESULT, "Finished");
        Student.runs()
                .select(IntStream.range(0, trace().events().size())
                        .filter(event -> trace().events().kind(event) == EventKind.IN)
                        .findFirst()
                        .orElseThrow());

        assertThat(Student.selection().getText()).isEqualTo("  in(\"edited\")");
        assertThat(file).hasContent(saved);
        assertThat(folder.toFile().list()).containsExactly("greeting.scenario");
    }

    @Test
    void aMistakeIsExplainedWithALinkToItsPlace() {
        Student.replace("sites = N", "sties = N");

        click("Run");

        assertThat(awaitText(RESULT, "Fix this first")).contains("sties", "sites");
        follow(RESULT, "Line");
        assertThat(Student.selection().getText()).isEqualTo("sties");
    }

    @Test
    void anotherSeedStaysInItsFieldSoThatTheRunCanBeRepeated() {
        Text seed = Screen.all(Screen.window(), Text.class).stream()
                .filter(text -> text.getMessage().equals("as in file"))
                .findFirst()
                .orElseThrow();
        try {
            choose("runAnother");

            awaitText(RESULT, "with seed " + seed.getText() + ":");
            assertThat(trace().origin().seed())
                    .isEqualTo(Long.parseLong(seed.getText()))
                    .isNotEqualTo(1);
        } finally {
            seed.setText("");
        }
    }

    @Test
    void theDiagramGrowsDuringALiveRunUntilItIsStopped() throws IOException {
        Student.open(folder.resolve("busy.scenario"), "algorithm \"ricart-agrawala\" { requests = \"forever\" }");
        Combo modes = Screen.all(Screen.window(), Combo.class).stream()
                .filter(combo -> combo.indexOf("Sockets") >= 0)
                .findFirst()
                .orElseThrow();
        pick(modes, "Sockets");
        click("Run");
        pick(modes, "Simulated");

        await("the first events", () -> Student.runs().trace().isPresent());
        int atFirst = trace().events().size();
        await("more events", () -> trace().events().size() > atFirst);
        click("Stop");

        awaitText(RESULT, "live on sockets");
        assertThat(Student.runs().history()).hasSize(1);
    }

    private static void pick(Combo combo, String item) {
        combo.select(combo.indexOf(item));
        combo.notifyListeners(SWT.Selection, new Event());
    }

    @Test
    void aFileThatTheEditorCannotReadIsNotRunAsAnEmptyOne() throws IOException {
        Student.open(
                Files.writeString(folder.resolve("old.scenario"), "init { café := 1 }", StandardCharsets.ISO_8859_1));
        Student.awaitEditor("old.scenario");
        click("Run");
        assertThat(awaitText(RESULT, "Fix this first")).contains("not UTF-8");
    }

    @Test
    void aLineOfAUsedFileIsMarkedInThatFile() throws IOException {
        Student.open(folder.resolve("lib.scenario"), "proc hang() {\n  in(\"never\")\n}\n");
        Student.open(
                folder.resolve("main.scenario"), "use \"lib.scenario\"\ninit { spawn p() }\nprocess p() { hang() }\n");
        click("Run");
        follow(RESULT, "line 2");
        assertThat(Student.selection().getText()).isEqualTo("  in(\"never\")");
    }

    @Test
    void aResultsLinkChecksItsOwnScenarioThoughAnotherIsInFront() throws IOException {
        Student.open(folder.resolve("ran.scenario"), "init { out(1) }");
        click("Run");
        awaitText(RESULT, "Finished");
        Student.open(folder.resolve("other.scenario"), "init { spawn p() } process p() { in(1) }");
        follow(RESULT, "Check them all");
        awaitText(RESULT, "The verdict assumes");
        assertThat(trace().origin().file()).isEqualTo("ran.scenario");
        assertThat(Student.runs().run().orElseThrow().role()).isEqualTo(HistoryEntry.Role.SAMPLE);
    }
}
