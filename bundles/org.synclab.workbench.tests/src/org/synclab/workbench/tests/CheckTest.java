package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.workbench.tests.Screen.RESULT;
import static org.synclab.workbench.tests.Screen.awaitText;
import static org.synclab.workbench.tests.Student.click;
import static org.synclab.workbench.tests.Student.follow;
import static org.synclab.workbench.tests.Student.trace;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.trace.Outcome;
import org.synclab.ui.views.ViewIds;

@ExtendWith(FreshWorkbench.class)
class CheckTest {
    @TempDir
    Path folder;

    @Test
    void twoClicksLeadFromTheWelcomePageToADeadlockAndItsLine() {
        click("New here? Find a deadlock in two clicks");
        Student.awaitEditor("philosophers-no-room.scenario");
        click("Check");

        assertThat(awaitText(RESULT, "Found a deadlock")).contains("How it happens", "The verdict assumes");
        assertThat(trace().ending().outcome()).isEqualTo(Outcome.DEADLOCK);
        assertThat(Screen.view(ViewIds.DIAGRAM)).isPresent();
        assertThat(Screen.view(ViewIds.STRUCTURE)).isPresent();
        follow(RESULT, "line");
        assertThat(Student.selection().getText()).contains("in(\"fork\", right=)");
    }

    @Test
    void aCleanCheckGivesBoundsWithTheirWitnesses() throws IOException {
        Student.open(folder.resolve("token.scenario"), "algorithm \"suzuki-kasami\" { sites = 2 }");

        click("Check");

        assertThat(awaitText(RESULT, "No schedule has")).contains("2 to 4").doesNotContain("undecided");
        follow(RESULT, "most");
        assertThat(trace().ending().figures()).containsEntry("messages", 4L);
        follow(RESULT, "fewest");
        assertThat(trace().ending().figures()).containsEntry("messages", 2L);
    }

    @Test
    void aStoppedCheckClaimsNothing() throws IOException {
        Student.open(
                folder.resolve("endless.scenario"),
                "init { spawn p() } process p() { n := 0 loop forever n := n + 1 out(n) in(n=) end loop }");

        click("Check");
        Screen.awaitLabel(RESULT, "states");
        click("Stop");

        assertThat(awaitText(RESULT, "it was stopped")).contains("undecided").doesNotContain("✓");
    }

    @Test
    void testJudgesEachExpectationAndShowsWhyOneFails() throws IOException {
        Student.open(folder.resolve("lonely.scenario"), """
                init { spawn p() }
                process p() { in("never") }
                expect check "Safe": not violation
                expect check "Live" hint "Who puts the tuple?": not deadlock
                """);

        click("Test");

        assertThat(awaitText(RESULT, "1 of 2 expectations met"))
                .contains("✗ Failed: Live", "Hint: Who puts the tuple?", "✓ Safe");
        assertThat(trace().ending().outcome()).isEqualTo(Outcome.DEADLOCK);
    }
}
