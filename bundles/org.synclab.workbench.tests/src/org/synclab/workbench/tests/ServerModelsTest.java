package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(FreshWorkbench.class)
class ServerModelsTest {
    private static final String VIEW = "org.synclab.ui.servers.view";

    @Test
    void refusesABadLoadThenMeasuresAndStops() throws Exception {
        IViewPart part = Screen.page().showView(VIEW);
        Control view = Screen.view(VIEW).orElseThrow();
        List<Text> fields = Screen.all(view, Text.class);
        Text clients = fields.get(0);
        Text delay = fields.get(2);

        clients.setText("many");
        press(view, "Measure");
        awaitStatus(view, "Cannot start: clients must be a whole number");

        clients.setText("2");
        delay.setText("1");
        press(view, "Measure");
        awaitStatus(view, "Done.");
        assertThat(Screen.all(view, Table.class).getFirst().getItems())
                .hasSize(6)
                .allMatch(row -> row.getText(7).equals("all right"));

        delay.setText("60000");
        press(view, "Measure");
        press(view, "Stop");
        awaitStatus(view, "Stopped.");
        Screen.page().hideView(part);
    }

    private static void press(Control view, String label) {
        Screen.all(view, Button.class).stream()
                .filter(button -> button.getText().equals(label))
                .findFirst()
                .orElseThrow()
                .notifyListeners(SWT.Selection, new Event());
    }

    private static void awaitStatus(Control view, String start) {
        Screen.await(
                start,
                () -> Screen.all(view, Label.class).stream()
                        .anyMatch(label -> label.getText().startsWith(start)));
    }
}
