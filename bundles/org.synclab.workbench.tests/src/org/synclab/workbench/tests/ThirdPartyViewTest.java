package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.ui.views.ViewIds;
import org.synclab.ui.views.selection.SelectedEvent;

/** A view from another bundle follows the selected event through the platform's selection service. */
@ExtendWith(FreshWorkbench.class)
class ThirdPartyViewTest {
    private static final String FOLLOWER = "org.example.follower";

    @TempDir
    Path folder;

    @Test
    void followsTheSelectedEventWhereverItWasPicked() throws IOException {
        Student.open(folder.resolve("a.scenario"), "init { spawn p() }\nprocess p() {\n  out(1)\n  in(1)\n}");
        Student.click("Run");
        Screen.awaitText(Screen.RESULT, "Finished");
        int put = indexOf(EventKind.OUT);
        int taken = indexOf(EventKind.IN);
        Student.runs().select(put);
        chooseInViewMenu("Follower");
        Screen.awaitLabel(FOLLOWER, "a.scenario, line 3: " + Student.trace().describe(put));

        Screen.page().activate(Screen.page().getActiveEditor());
        Student.runs().select(taken);
        Screen.awaitLabel(FOLLOWER, "a.scenario, line 4: " + Student.trace().describe(taken));

        Student.choose("show", Map.of("view", ViewIds.EVENTS));
        Table events = Screen.in(ViewIds.EVENTS, Table.class);
        Screen.await("the table to take a click", () -> {
            events.select(put);
            events.notifyListeners(SWT.Selection, new Event());
            return Student.runs().selection() == put;
        });
        Screen.awaitLabel(FOLLOWER, "line 3");
        SelectedEvent active =
                (SelectedEvent) ((IStructuredSelection) Screen.page().getSelection()).getFirstElement();
        assertThat(active.index()).isEqualTo(put);
        assertThat(active.lifeline()).isEqualTo("p");
        assertThat(active.time()).isEqualTo(Student.trace().events().time(put));

        Student.choose("show", Map.of("view", ViewIds.DIAGRAM));
        Student.runs().select(taken);
        Screen.awaitLabel(FOLLOWER, "line 4");

        Student.click("Run");
        Screen.awaitLabel(FOLLOWER, "No event is selected.");
        Screen.page().hideView(Screen.page().findView(FOLLOWER));
        // A closed view is no longer told, or its label would fail into the log.
        Student.runs().select(put);
    }

    @Test
    void theManualShowsThisView() throws IOException {
        Path root = Path.of(System.getProperty("synclab.root"));
        Path bundle = root.resolve("bundles/org.synclab.workbench.tests");
        String java = Files.readString(bundle.resolve("src/org/synclab/workbench/tests/EventFollower.java"));
        String xml =
                Files.readString(bundle.resolve("plugin.xml")).replace("org.synclab.workbench.tests", "org.example");
        assertThat(Files.readString(root.resolve("docs/workbench.md")))
                .containsIgnoringWhitespaces(
                        java.substring(java.indexOf("public final class")), xml.substring(xml.indexOf("<plugin>")));
    }

    private static int indexOf(EventKind kind) {
        Events events = Student.trace().events();
        return IntStream.range(0, events.size())
                .filter(event -> events.kind(event) == kind)
                .findFirst()
                .orElseThrow();
    }

    private static void chooseInViewMenu(String entry) {
        Menu menu = item(Screen.window().getMenuBar(), "View").getMenu();
        menu.notifyListeners(SWT.Show, new Event());
        item(menu, entry).notifyListeners(SWT.Selection, new Event());
    }

    private static MenuItem item(Menu menu, String text) {
        return Stream.of(menu.getItems())
                .filter(item -> item.getText().replace("&", "").equals(text))
                .findFirst()
                .orElseThrow();
    }
}
