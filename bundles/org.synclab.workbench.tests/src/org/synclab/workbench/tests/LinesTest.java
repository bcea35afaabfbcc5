package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.workbench.tests.Screen.STEPPER;
import static org.synclab.workbench.tests.Screen.await;
import static org.synclab.workbench.tests.Student.click;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.charts.Picture;
import org.synclab.ui.views.ViewIds;
import org.synclab.ui.views.widgets.PictureView;

/** A protocol in a used file, on a ring. */
@ExtendWith(FreshWorkbench.class)
class LinesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void openTheScenario() throws IOException {
        Files.writeString(folder.resolve("relay.scenario"), """
                protocol relay {
                  var hops := 0
                  on start { if self <= 2 { send Baton(self) to neighbours } }
                  on Baton(n) if n != 2 {
                    hops := n
                    if n < 9 { send Baton(n + 2) to neighbours }
                  }
                }
                """);
        Student.open(folder.resolve("ring.scenario"), """
                use "relay.scenario"
                algorithm "relay" { sites = 4 }
                network { topology = "ring" }
                """);
    }

    @Test
    void steppingNamesTheHandlerAndMarksItsStatementInTheUsedFile() {
        click("Step");
        await("two deliveries", () -> moves().size() == 2);
        assertThat(moves())
                .containsExactly(
                        "Deliver Baton(1) from site 1 to site 2 (handler at line 4)",
                        "Deliver Baton(2) from site 2 to site 3 (held, as no handler fits yet)");

        Screen.in(STEPPER, Table.class).notifyListeners(SWT.DefaultSelection, new Event());
        Student.awaitEditor("relay.scenario");
        await("the send", () -> Student.selection().getText().contains("send Baton(n + 2)"));

        Student.runs().select(Student.trace().events().size() - 2);
        assertThat(Student.selection().getText()).contains("on Baton(n)");
        assertThat(Screen.window().getText()).as("what Run means").startsWith("ring.scenario");
    }

    @Test
    void theStructureHasTheLinksTheMessagesAndAChosenVariable() {
        click("Step");
        await("two deliveries", () -> moves().size() == 2);
        Student.choose("show", Map.of("view", ViewIds.STRUCTURE));
        await("the messages", () -> structure().contains(">Baton(2)<"));
        assertThat(structure()).contains(">link<").doesNotContain("hops");

        Combo variables = Screen.in(ViewIds.STRUCTURE, Combo.class);
        variables.select(variables.indexOf("hops"));
        variables.notifyListeners(SWT.Selection, new Event());

        await("the variable", () -> structure().contains(">hops = 0<"));
    }

    private static String structure() {
        return Screen.in(ViewIds.STRUCTURE, PictureView.class)
                .picture()
                .map(Picture::svg)
                .orElse("");
    }

    private static List<String> moves() {
        return Stream.of(Screen.in(STEPPER, Table.class).getItems())
                .map(TableItem::getText)
                .toList();
    }
}
