package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.swt.widgets.Control;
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
        Student.push(VIEW, "Measure");
        Screen.awaitLabel(VIEW, "Cannot start: clients must be a whole number");

        clients.setText("2");
        delay.setText("1");
        Student.push(VIEW, "Measure");
        Screen.awaitLabel(VIEW, "Done.");
        assertThat(Screen.all(view, Table.class).getFirst().getItems())
                .hasSize(6)
                .allMatch(row -> row.getText(7).equals("all right"));

        delay.setText("60000");
        Student.push(VIEW, "Measure");
        Student.push(VIEW, "Stop");
        Screen.awaitLabel(VIEW, "Stopped.");
        Screen.page().hideView(part);
    }
}
