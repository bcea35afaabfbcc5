package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.ui.IEditorPart;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.ui.views.ViewIds;

/** A result never passes for that of another text. */
@ExtendWith(FreshWorkbench.class)
class StaleResultTest {
    private static final String FINE = "init { out(\"a\") }\n";

    @TempDir
    Path folder;

    private static void awaitBanner(String start) {
        Supplier<List<String>> names = () -> Screen.view(ViewIds.DIAGRAM).stream()
                .flatMap(view -> Screen.all(view, Canvas.class).stream())
                .map(canvas -> String.valueOf(canvas.getData()))
                .toList();
        Screen.await(
                () -> start + " in " + names.get(),
                () -> names.get().stream().anyMatch(name -> name.startsWith(start)));
    }

    @Test
    void goesStaleWithAnEditAndIsCurrentAgainWhenThatIsTakenBack() throws IOException {
        Student.open(folder.resolve("a.scenario"), FINE);
        Student.click("Run");
        assertThat(Screen.awaitText(Screen.RESULT, "Finished")).startsWith("From a.scenario");
        assertThat(Screen.page().findView(ViewIds.DIAGRAM).getTitle()).isEqualTo("Diagram of a.scenario");

        Student.replace("out(", "in(");
        Screen.awaitText(Screen.RESULT, "Out of date: a.scenario has changed");
        awaitBanner("Out of date");

        Student.replace("{ in(", "{ out(");
        Screen.awaitText(Screen.RESULT, "From a.scenario");
        awaitBanner("Finished");

        Student.open(folder.resolve("b.scenario"), FINE);
        Screen.awaitText(Screen.RESULT, "From another file: a.scenario");
        awaitBanner("From another file");
    }

    @Test
    void goesStaleWithAFileThatTheScenarioUses() throws IOException {
        Student.open(folder.resolve("b.scenario"), "proc put() { }");
        Student.replace("{ }", "{ out(1) }");
        IEditorPart used = Screen.page().getActiveEditor();
        Student.open(folder.resolve("a.scenario"), "use \"b.scenario\"\ninit { put() }");
        Student.click("Run");
        Screen.awaitText(Screen.RESULT, "From a.scenario");
        Screen.page().closeEditor(used, false);
        Screen.awaitText(Screen.RESULT, "Out of date: b.scenario of a.scenario has changed");
    }

    @Test
    void theListOfErrorsFollowsTheRepairs() throws IOException {
        Student.open(folder.resolve("a.scenario"), "param N = nope\n" + FINE);
        Student.click("Run");
        Screen.awaitText(Screen.RESULT, "'nope'");
        Student.replace("nope", "neither");
        Screen.awaitText(Screen.RESULT, "'neither'");
        Student.replace("neither", "1");
        assertThat(Screen.awaitText(Screen.RESULT, "No errors are left")).doesNotContain("Fix this first");
    }

    @Test
    void aFailedTestIsNotGreenAndItsLinkOutlivesAnEdit() throws IOException {
        Student.open(folder.resolve("a.scenario"), FINE + "expect run: deadlock\n");
        Student.click("Test");
        awaitBanner("Test failed");

        Student.replace("init", "// one\n// two\ninit");
        Screen.awaitText(Screen.RESULT, "Out of date");
        Student.follow(Screen.RESULT, "line");
        assertThat(Student.selection().getText()).isEqualTo("expect run: deadlock");

        Student.replace("deadlock", "not deadlock");
        Student.inDialog(
                () -> Student.follow(Screen.RESULT, "line"),
                notice -> assertThat(Screen.words(notice)).contains("has been changed", "expect run: deadlock"));
    }
}
