package org.synclab.ui.plugins.internal;

import java.util.stream.Collectors;
import org.eclipse.jface.notifications.NotificationPopup;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.synclab.plugins.Plugins;

/** Names the plugins that do not work when the workbench has started, without standing in the way. */
public final class BrokenPluginNotice implements IStartup {
    private static final long SHOWN_MILLIS = 20_000;

    @Override
    public void earlyStartup() {
        String problems = Plugins.list().stream()
                .flatMap(plugin -> plugin.problem().map(problem -> plugin.id() + ": " + problem + ".").stream())
                .collect(Collectors.joining("\n"));
        if (!problems.isEmpty()) {
            Display display = PlatformUI.getWorkbench().getDisplay();
            display.asyncExec(() -> NotificationPopup.forDisplay(display)
                    .title("Some plugins are not in use", true)
                    .text(problems + "\nTools > Plugins can remove them.")
                    .delay(SHOWN_MILLIS)
                    .open());
        }
    }
}
