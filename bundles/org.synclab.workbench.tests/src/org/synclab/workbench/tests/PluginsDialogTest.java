package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.plugins.PluginTemplate;
import org.synclab.plugins.Plugins;

@ExtendWith(FreshWorkbench.class)
class PluginsDialogTest {
    @Test
    void aPluginRunsWithoutARestartAndTheDialogRemovesIt(@TempDir Path parent) throws Exception {
        Path folder = PluginTemplate.write(parent, "my-mutex");
        Plugins.install(Plugins.build(folder));

        Student.open(folder.resolve("examples/my-mutex.scenario"));
        Student.choose("run");
        Screen.awaitText(Screen.RESULT, "entries");

        Student.inDialog(PluginsDialogTest::choosePlugins, dialog -> {
            Table table = Screen.all(dialog, Table.class).getFirst();
            assertThat(table.getItem(0).getText(2)).isEqualTo("my-mutex");
            table.select(0);
            table.notifyListeners(SWT.Selection, new Event());
            Screen.all(dialog, Button.class).stream()
                    .filter(button -> button.getText().equals("&Remove") && button.isEnabled())
                    .forEach(button -> button.notifyListeners(SWT.Selection, new Event()));
            assertThat(table.getItemCount()).isZero();
        });
        assertThat(Plugins.catalog().find("my-mutex")).isEmpty();
    }

    private static void choosePlugins() {
        try {
            PlatformUI.getWorkbench()
                    .getService(IHandlerService.class)
                    .executeCommand("org.synclab.ui.plugins.open", null);
        } catch (CommandException e) {
            throw new AssertionError(e);
        }
    }
}
