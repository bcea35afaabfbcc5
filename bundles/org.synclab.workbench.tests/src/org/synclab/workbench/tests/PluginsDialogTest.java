package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.plugins.Plugin;
import org.synclab.plugins.PluginTemplate;
import org.synclab.plugins.Plugins;

@ExtendWith(FreshWorkbench.class)
class PluginsDialogTest {
    @Test
    void aPluginsExampleRunsWithoutARestartAndTheDialogRemovesIt(@TempDir Path parent) throws Exception {
        Path folder = PluginTemplate.write(parent, "my-mutex");
        Plugins.install(Plugins.build(folder));

        Student.choose("show", Map.of("view", Screen.MANUAL));
        Student.choose("welcome");
        Student.click("Plugin my-mutex");
        Student.click("my-mutex");
        Student.awaitEditor("my-mutex.scenario");
        Student.choose("run");
        Screen.awaitText(Screen.RESULT, "entries");

        Student.inDialog(() -> Student.execute("org.synclab.ui.plugins.open"), dialog -> {
            Table table = Screen.all(dialog, Table.class).getFirst();
            Screen.await("the plugin", () -> table.getItemCount() == 1);
            assertThat(table.getItem(0).getText(2)).isEqualTo("my-mutex");
            table.select(0);
            table.notifyListeners(SWT.Selection, new Event());
            Student.push(dialog, "Remove");
            Screen.await("an empty list", () -> table.getItemCount() == 0);
        });
        assertThat(Plugins.catalog().find("my-mutex")).isEmpty();
    }

    @Test
    void oneClickInstallsAPluginThatComesWithSyncLab() throws Exception {
        try {
            Student.choose("show", Map.of("view", Screen.MANUAL));
            Student.choose("welcome");
            Student.click("Consistent snapshots");
            Student.click("Chandy-Lamport");
            Student.awaitEditor("chandy-lamport.scenario");
            Student.choose("run");
            Screen.awaitText(Screen.RESULT, "transfers");
            Student.choose("read", Map.of("page", "plugins/snapshots.md"));
            Screen.awaitText(Screen.MANUAL, "recordInTransit");

            Student.inDialog(() -> Student.execute("org.synclab.ui.plugins.open"), dialog -> {
                Table table = Screen.all(dialog, Table.class).getFirst();
                Screen.await("the plugin", () -> table.getItemCount() == 1);
                Student.push(dialog, "Install waves");
                Screen.await("both plugins", () -> table.getItemCount() == 2);
            });
        } finally {
            for (Plugin plugin : Plugins.list()) {
                Plugins.remove(plugin.id());
            }
        }
    }
}
