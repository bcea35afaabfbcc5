package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.workbench.tests.Screen.RESULT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Origin;
import org.synclab.trace.TraceBuilder;
import org.synclab.trace.TraceFile;

@ExtendWith(FreshWorkbench.class)
class ForeignTraceTest {
    @TempDir
    Path folder;

    @Test
    void itsJavaIsNotSteppedWithoutConsent() throws IOException {
        open(Map.of("theirs.scenario", "algorithm \"Theirs.java\"", "Theirs.java", "class Theirs {}"));

        Student.inDialog(
                () -> Student.choose("branch"),
                dialog -> assertThat(Screen.words(dialog)).contains("carries Java code"));

        assertThat(Student.runs().trusts(Student.trace().origin())).isFalse();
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
                dialog -> assertThat(Screen.words(dialog)).contains("leads elsewhere"));

        assertThat(elsewhere).doesNotExist();
    }

    private void open(Map<String, String> sources) throws IOException {
        Student.open(write(sources));
        Screen.awaitText(RESULT, "From theirs.trace");
    }

    private Path write(Map<String, String> sources) throws IOException {
        TraceBuilder run = new TraceBuilder(
                new Origin("Theirs", "theirs.scenario", sources, Map.of(), Map.of(), Origin.LINDA, "", "step", 1));
        run.step(0, Choice.START, "", "", "", 0);
        Path file = folder.resolve("theirs.trace");
        TraceFile.write(run.build(Ending.open("it was handed in")), file);
        return file;
    }

    @Test
    void oneCutShortOpensAsFarAsItGoes() throws IOException {
        String whole = Files.readString(write(Map.of("theirs.scenario", "")));
        Student.open(Files.writeString(folder.resolve("cut.trace"), whole.substring(0, whole.length() - 10)));
        assertThat(Screen.awaitText(RESULT, "From cut.trace")).contains("Unfinished", "cut short");
    }

    @Test
    void oneOfANewerFormatAndAFileThatIsNoneAreRefusedWithTheReason() throws IOException {
        String whole = Files.readString(write(Map.of("theirs.scenario", "")));
        assertRefused(whole.replace("\"version\":1", "\"version\":99"), "format version 99");
        assertRefused("my notes\n", "not a SyncLab trace");
    }

    @Test
    void aSaveThatFailsSaysWhy() throws IOException {
        open(Map.of("theirs.scenario", ""));
        Student.inDialog(
                () -> Student.choose(
                        "saveTrace",
                        Map.of("file", folder.resolve("gone/copy.trace").toString())),
                dialog -> assertThat(Screen.words(dialog)).contains("Could not save", "no such file or folder"));
    }

    private void assertRefused(String text, String reason) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.trace"), text);
        Student.inDialog(
                () -> Student.open(file),
                dialog -> assertThat(Screen.words(dialog)).contains("Could not open bad.trace", reason));
    }
}
