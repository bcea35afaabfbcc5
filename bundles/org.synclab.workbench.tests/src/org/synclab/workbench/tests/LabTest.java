package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.workbench.tests.Screen.LAB;
import static org.synclab.workbench.tests.Screen.RESULT;
import static org.synclab.workbench.tests.Screen.awaitLabel;
import static org.synclab.workbench.tests.Screen.awaitText;
import static org.synclab.workbench.tests.Student.choose;
import static org.synclab.workbench.tests.Student.click;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(FreshWorkbench.class)
class LabTest {
    private static final String LOCK = """
            proc setup() { out("lock") }
            proc acquire() { in("lock") }
            proc release() { out("lock") }
            """;
    private static final String STARTER = "proc setup() { }\nproc acquire() { }\nproc release() { }\n";
    private static final String SHEET = """
            use "lock.scenario"
            init { setup()  for i := 1 to %d { spawn p() } }
            process p() { acquire()  section busy { sleep 1 }  release() }
            invariant alone: inside(busy) <= 1
            expect check "%s" points %d hint "Take a tuple.": not violation and not deadlock
            """;

    @TempDir
    Path folder;

    @Test
    void aLabFromTheWelcomePageLeadsFromAFailureToItsLineOfJava() {
        click("Graded labs");
        click("Lab: k-entry mutual exclusion");
        click("Linda");
        Student.awaitEditor("KEntry.java");
        assertThat(awaitText(LAB, "A department owns k licences"))
                .contains("2 points   At most k inside", "Site 3 crashes");
        awaitLabel(LAB, "Not tested yet: 10 points to earn");

        click("Test");
        awaitLabel(LAB, " of 10 points");
        assertThat(awaitText(LAB, "✗ 0 of 2   At most k inside")).contains("Hint: If N - k others have agreed");

        Student.follow(LAB, "Show the run");
        awaitText(RESULT, "of KEntry.java)");
        Student.runs().select(Student.trace().events().size() - 1);
        assertThat(Student.selection().getText().strip()).isEqualTo("enter();");
    }

    @Test
    void aHandedOutLabIsSolvedShowsItsPointsAndIsHandedIn() throws IOException {
        handOut();
        Student.open(folder);
        Student.awaitEditor("lock.scenario");
        awaitText(LAB, "Write a lock.");
        click("Test");
        awaitLabel(LAB, "0 of 5 points");

        Student.replace(STARTER, LOCK);
        awaitLabel(LAB, "Out of date: 0 of 5 points before lock.scenario was changed");
        click("Test");
        assertThat(awaitText(LAB, "✓ 3 of 3   Three"))
                .contains("✓ 2 of 2   Two")
                .doesNotContain("Hint");
        awaitLabel(LAB, "5 of 5 points");

        Path zip = folder.resolve("mine.zip");
        choose("handIn", Map.of("file", zip.toString()));
        awaitText(LAB, "Packed lock.scenario into " + zip);
        try (ZipFile packed = new ZipFile(zip.toFile())) {
            assertThat(packed.stream().map(ZipEntry::getName)).containsExactly("lock.scenario");
            assertThat(packed.getInputStream(packed.getEntry("lock.scenario")))
                    .asString(StandardCharsets.UTF_8)
                    .isEqualTo(LOCK);
        }
    }

    @Test
    void checkOnTheFileToHandInMeansTheLabsScenarios() throws IOException {
        handOut();
        Student.open(folder.resolve("lock.scenario"));
        Screen.await("the lab", () -> Screen.window().getText().startsWith("a.scenario"));

        click("Check");
        awaitText(RESULT, "This is a.scenario alone");
        Student.follow(RESULT, "check b.scenario");

        assertThat(awaitText(RESULT, "This is b.scenario alone")).contains("the invariant alone is broken");
    }

    @Test
    void aSolutionThatTheGraderCouldNotLoadEarnsNothing() throws IOException {
        handOut();
        Files.writeString(folder.resolve("helper.scenario"), LOCK);
        choose("openLab", Map.of("file", folder.toString()));
        Student.awaitEditor("lock.scenario");

        Student.replace(STARTER, "proc setup( {");
        click("Test the lab");
        assertThat(awaitText(LAB, "lock.scenario, line 1")).contains("✗ 0 of 2   Two");

        Student.replace("proc setup( {", "use \"helper.scenario\"");
        click("Test the lab");
        awaitText(LAB, "helper.scenario");
        awaitLabel(LAB, "0 of 5 points");
    }

    @Test
    void aFolderThatIsNoLabSaysWhy() {
        Student.inDialog(
                () -> choose("openLab", Map.of("file", folder.toString())),
                dialog -> assertThat(Screen.words(dialog)).contains("no scenario in it has an expect line"));
    }

    private void handOut() throws IOException {
        Files.writeString(folder.resolve("README.md"), "# Locks\n\nWrite a *lock*.\n");
        Files.writeString(folder.resolve("lock.scenario"), STARTER);
        Files.writeString(folder.resolve("a.scenario"), SHEET.formatted(2, "Two", 2));
        Files.writeString(folder.resolve("b.scenario"), SHEET.formatted(3, "Three", 3));
    }
}
