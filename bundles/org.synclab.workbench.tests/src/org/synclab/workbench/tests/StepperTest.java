package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.workbench.tests.Screen.RESULT;
import static org.synclab.workbench.tests.Screen.STEPPER;
import static org.synclab.workbench.tests.Screen.await;
import static org.synclab.workbench.tests.Screen.awaitText;
import static org.synclab.workbench.tests.Student.choose;
import static org.synclab.workbench.tests.Student.click;
import static org.synclab.workbench.tests.Student.trace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.trace.Choice;
import org.synclab.trace.Outcome;
import org.synclab.trace.TraceFile;

@ExtendWith(FreshWorkbench.class)
class StepperTest {
    private static final String TWO_LOCKS = """
            init { out("a") out("b") spawn p("a", "b") spawn p("b", "a") }
            process p(first, second) { in(first=) in(second=) out(first) out(second) }
            """;

    @TempDir
    Path folder;

    @Test
    void stepsGoBackAndAreSavedAsATraceThatOpensAgain() throws IOException {
        click("Step");
        take(1);
        Choice first = trace().steps().get(1);
        take(0);
        Student.press(moves(), SWT.BS);
        awaitSteps(1);
        Path file = folder.resolve("hand-in.trace");

        choose("saveTrace", Map.of("file", file.toString()));

        await("the file", () -> Files.exists(file));
        assertThat(first.actor()).isEqualTo("site 2");
        assertThat(TraceFile.read(file).steps()).hasSize(2).endsWith(first);
        Student.open(file);
        assertThat(awaitText(RESULT, "From hand-in.trace")).contains("stepped by hand: 1 step.");
    }

    @Test
    void aStepPickedInTheDiagramIsTheOneInTheList() {
        click("Step");
        List<String> listed =
                Stream.of(moves().getItems()).map(TableItem::getText).toList();
        assertThat(Student.runs().moves()).extracting(move -> move.label()).isEqualTo(listed);

        Student.runs().moves().getLast().take().run();

        awaitSteps(1);
        assertThat(trace().steps().getLast().actor()).isEqualTo("site 3");
    }

    @Test
    void checkFromHereKnowsWhichStepMadeTheDeadlockImpossible() throws IOException {
        Student.open(folder.resolve("locks.scenario"), TWO_LOCKS);
        click("Step");
        take(0);
        click("Check from here");
        awaitText(RESULT, "Found a deadlock");

        Student.runs().select(trace().steps().firstEvent(1));
        choose("branch");
        awaitSteps(1);
        take(0);
        click("Check from here");

        assertThat(awaitText(RESULT, "No schedule has")).contains("the first 2 steps are as given");
    }

    @Test
    void playGoesOnToTheEndOfTheRun() throws IOException {
        Student.open(folder.resolve("locks.scenario"), TWO_LOCKS);
        click("Step");
        IntStream.range(0, 6).forEach(press -> Student.press(moves(), '+'));

        Student.press(moves(), SWT.SPACE);

        awaitText(STEPPER, "to try another way");
        assertThat(trace().ending().outcome()).isIn(Outcome.FINISHED, Outcome.DEADLOCK);
        click("Restart");
        awaitSteps(0);
    }

    private static Table moves() {
        return Screen.in(STEPPER, Table.class);
    }

    private static void take(int move) {
        moves().setSelection(move);
        int before = trace().steps().size() - 1;
        moves().notifyListeners(SWT.DefaultSelection, new Event());
        awaitSteps(before + 1);
    }

    private static void awaitSteps(int count) {
        await(
                count + " steps",
                () -> trace().steps().size() == count + 1
                        && !Student.runs().moves().isEmpty());
    }
}
