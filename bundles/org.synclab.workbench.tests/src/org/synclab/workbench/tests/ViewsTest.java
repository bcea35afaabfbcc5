package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.ui.views.ViewIds;

@ExtendWith(FreshWorkbench.class)
class ViewsTest {
    private static final String SITES = "param N = 2\nalgorithm \"ricart-agrawala\" { sites = N }\n";

    private static final String STUCK = """
            init { out("a", 7); spawn p() }
            process p() { in("a", x); print "got", x; in("b") }
            """;

    @Test
    void allViewsFollowTheSelectedEvent(@TempDir Path folder) throws IOException {
        run(folder.resolve("stuck.scenario"), STUCK);
        awaitRow(ViewIds.TUPLE_SPACE, "p | in(\"b\") | 2");
        awaitRow(ViewIds.OUTPUT, "got 7");

        select(SWT.HOME, 0);
        awaitRow(ViewIds.TUPLE_SPACE, "(\"a\", 7) | 1 (+1)");

        Student.press(diagram(), SWT.ARROW_RIGHT);
        assertThat(Student.trace().describe(Student.runs().selection())).endsWith("takes (\"a\", 7)");
        awaitRow(ViewIds.VARIABLES, "→ 7");
        awaitRow(ViewIds.EVENTS, "takes");
        Table events = Screen.in(ViewIds.EVENTS, Table.class);
        Screen.await(
                "the selected row",
                () -> events.getSelectionIndex() == Student.runs().selection());

        show(ViewIds.STRUCTURE);
        CLabel moment = Screen.in(ViewIds.STRUCTURE, CLabel.class);
        Screen.await("the structure at the selection", () -> moment.getText().endsWith("takes (\"a\", 7)"));
    }

    @Test
    void eachSpaceHasItsOwnListOfTuples(@TempDir Path folder) throws IOException {
        run(folder.resolve("spaces.scenario"), """
                space jobs  space done
                init { jobs.out("a", 7); jobs.out("b", 8); out("c"); spawn p() }
                process p() { jobs.in("a", x); done.in("b") }
                """);
        awaitRow(ViewIds.TUPLE_SPACE, "p | in(\"b\")@done | 3");
        awaitRow(ViewIds.TUPLE_SPACE, "space jobs | 1 in all");
        awaitRow(ViewIds.TUPLE_SPACE, "(\"b\", 8) | 1");
        awaitRow(ViewIds.TUPLE_SPACE, "space done | empty");
    }

    @Test
    void eventTableTurnsToThePageOfTheSelection(@TempDir Path folder) throws IOException {
        run(folder.resolve("long.scenario"), "algorithm \"ricart-agrawala\" { requests = 100 }");
        select(SWT.END, 3299);
        show(ViewIds.EVENTS);
        Screen.awaitLabel(ViewIds.EVENTS, "Rows 2,001 to 3,300 of 3,300");
        Table table = Screen.in(ViewIds.EVENTS, Table.class);
        assertThat(table.getSelection()[0].getText()).isEqualTo("3299");
    }

    @Test
    void historyComparesTwoRuns(@TempDir Path folder) throws IOException {
        run(folder.resolve("sites.scenario"), SITES);
        Student.replace("N = 2", "N = 3");
        Student.click("Run");
        Screen.await("the second run", () -> Student.trace().lifelines().size() == 4);
        Student.replace("N = 3", "N = 4");
        Student.click("Run");
        Screen.await("the third run", () -> Student.trace().lifelines().size() == 5);
        show(ViewIds.HISTORY);
        Table runs = Screen.in(ViewIds.HISTORY, Table.class);
        runs.setSelection(new int[] {0, 2});
        runs.notifyListeners(SWT.Selection, new Event());
        Student.inDialog(() -> Student.push(ViewIds.HISTORY, "Compare…"), dialog -> {
            Screen.await("the comparison", () -> !Screen.rows(dialog).isEmpty());
            assertThat(Screen.rows(dialog))
                    .contains("messages | 4 | 24 (+20)", "edited line | param N = 2 | param N = 4");
        });
    }

    @Test
    void sweepSetsMeasurementBesideTheoryAndExplainsAMistake(@TempDir Path folder) throws IOException {
        Student.open(folder.resolve("sweep.scenario"), "// --vary N=2..4 --seeds 2\n" + SITES);
        show(ViewIds.SWEEP);
        Screen.await(
                "the suggestion",
                () -> Screen.in(ViewIds.SWEEP, Text.class).getText().equals("2..4"));
        Student.push(ViewIds.SWEEP, "Run Sweep");
        awaitRow(ViewIds.SWEEP, "4 | 6 | 6 | 6 | 6 | 2 finished");

        Screen.in(ViewIds.SWEEP, Text.class).setText("4..2");
        Student.push(ViewIds.SWEEP, "Run Sweep");
        Screen.awaitLabel(ViewIds.SWEEP, "the range 4..2 is empty");
    }

    @Test
    void sweepTakesTheUnsavedTextOfAUsedFile(@TempDir Path folder) throws IOException {
        Student.open(folder.resolve("lib.scenario"), "// not yet written");
        Student.document().set("proc fill(n) { for i := 1 to n { out(i) } }");
        Student.open(
                folder.resolve("main.scenario"),
                "// --vary K=1..3 --seeds 1\nuse \"lib.scenario\"\nparam K = 1\ninit { fill(K) }");
        show(ViewIds.SWEEP);
        Screen.awaitLabel(ViewIds.SWEEP, "Values to try in main.scenario");
        Student.push(ViewIds.SWEEP, "Run Sweep");
        Screen.awaitLabel(ViewIds.SWEEP, "3 runs.");
    }

    @Test
    void javaInATraceRunsOnlyWithConsent(@TempDir Path folder) throws IOException {
        run(folder.resolve("sites.scenario"), SITES);
        Trace own = Student.trace();
        Map<String, String> sources = Map.of(own.origin().file(), SITES, "Other.java", "// " + folder);
        Origin foreign = new Origin(
                "",
                own.origin().file(),
                sources,
                Map.of(),
                Map.of(),
                own.origin().kind(),
                "",
                "sim",
                1);
        Student.runs().open(new Trace(foreign, own.lifelines(), own.steps(), own.events(), own.ending()));
        show(ViewIds.VARIABLES);
        Screen.awaitLabel(ViewIds.VARIABLES, "carries Java");
        Student.push(ViewIds.VARIABLES, "Run the Trace's Java");
        awaitRow(ViewIds.VARIABLES, "clock");
    }

    @Test
    void theDiagramShowsTheAlgorithmsClockAndOffersTheStepsUpToTheSelection(@TempDir Path folder) throws IOException {
        run(folder.resolve("sites.scenario"), SITES);
        select(SWT.HOME, 0);
        Screen.await("the algorithm's clock", () -> menuItem("Variable clock").getSelection());

        MenuItem stamp = menuItem("Variable stamp");
        stamp.setSelection(true);
        stamp.notifyListeners(SWT.Selection, new Event());
        Screen.await(
                "another variable",
                () -> !menuItem("Variable clock").getSelection()
                        && menuItem("Variable stamp").getSelection());

        Student.inDialog(
                () -> menuItem("Export Steps…").notifyListeners(SWT.Selection, new Event()),
                dialog -> assertThat(Screen.all(dialog, Spinner.class))
                        .extracting(Spinner::getSelection)
                        .containsExactly(0, 1));
    }

    private static MenuItem menuItem(String text) {
        Menu menu = diagram().getMenu();
        menu.notifyListeners(SWT.Show, new Event());
        return Stream.of(menu.getItems())
                .filter(item -> item.getText().equals(text))
                .findFirst()
                .orElseThrow();
    }

    private static void run(Path file, String text) throws IOException {
        Student.open(file, text);
        Student.click("Run");
        Screen.await(
                "the diagram",
                () -> Student.runs()
                                .trace()
                                .filter(trace -> trace.origin().source().equals(text))
                                .isPresent()
                        && Screen.view(ViewIds.DIAGRAM).isPresent());
    }

    /** Keys do nothing until the diagram has laid the run out. */
    private static void select(int key, int event) {
        show(ViewIds.DIAGRAM);
        Screen.await("event " + event, () -> {
            Screen.all(Screen.view(ViewIds.DIAGRAM).orElseThrow(), Canvas.class)
                    .forEach(canvas -> Student.press(canvas, key));
            return Student.runs().selection() == event;
        });
    }

    private static Canvas diagram() {
        return Screen.all(Screen.view(ViewIds.DIAGRAM).orElseThrow(), Canvas.class)
                .getLast();
    }

    private static void show(String view) {
        Student.choose("show", Map.of("view", view));
        Screen.await(view, () -> Screen.view(view).isPresent());
    }

    private static void awaitRow(String view, String words) {
        show(view);
        Control root = Screen.view(view).orElseThrow();
        Screen.await(
                () -> words + " in " + Screen.rows(root),
                () -> Screen.rows(root).stream().anyMatch(row -> row.contains(words)));
    }
}
