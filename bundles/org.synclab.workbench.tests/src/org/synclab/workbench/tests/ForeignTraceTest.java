package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.workbench.tests.Screen.RESULT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Origin;
import org.synclab.trace.TraceBuilder;
import org.synclab.trace.TraceFile;
import org.synclab.ui.views.Hub;

@ExtendWith(FreshWorkbench.class)
class ForeignTraceTest {
    @TempDir
    Path folder;

    @Test
    void itsJavaIsNotSteppedWithoutConsent() throws IOException {
        open(Map.of("theirs.scenario", "algorithm \"Theirs.java\"", "Theirs.java", "class Theirs {}"));

        Student.inDialog(
                () -> Student.choose("branch"),
                dialog -> assertThat(words(dialog)).anyMatch(text -> text.contains("carries Java code")));

        assertThat(Hub.get().trusts(Student.trace().origin())).isFalse();
        assertThat(Screen.view(Screen.STEPPER)).isEmpty();
    }

    @Test
    void itsScenarioOpensAsACopyThatFindsTheFilesItUses() throws IOException {
        open(Map.of(
                "theirs.scenario",
                "use \"../lib.scenario\" init { greet() }",
                "../lib.scenario",
                "proc greet() { print \"hello\" }"));

        Student.follow(RESULT, "Open a copy");
        Student.awaitEditor("theirs.scenario");
        Student.click("Run");

        Screen.awaitText(RESULT, "Finished");
        assertThat(Student.trace().output()).containsExactly("hello");
    }

    @Test
    void itsCopyIsNeverWrittenElsewhere() throws IOException {
        Path elsewhere = folder.resolve("elsewhere.scenario");
        open(Map.of("theirs.scenario", "", elsewhere.toString(), ""));

        Student.inDialog(
                () -> Student.follow(RESULT, "Open a copy"),
                dialog -> assertThat(words(dialog)).anyMatch(text -> text.contains("leads elsewhere")));

        assertThat(elsewhere).doesNotExist();
    }

    private void open(Map<String, String> sources) throws IOException {
        TraceBuilder run = new TraceBuilder(
                new Origin("Theirs", "theirs.scenario", sources, Map.of(), Map.of(), Origin.LINDA, "", "step", 1));
        run.step(0, Choice.START, "", "", "", 0);
        Path file = folder.resolve("theirs.trace");
        TraceFile.write(run.build(Ending.open("it was handed in")), file);
        Student.open(file);
        Screen.awaitText(RESULT, "From theirs.trace");
    }

    private static List<String> words(Shell dialog) {
        return Screen.all(dialog, Label.class).stream().map(Label::getText).toList();
    }
}
