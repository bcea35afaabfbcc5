package org.synclab.workbench.internal.app;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.program.Program;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Themes;
import org.synclab.workbench.internal.manual.ManualView;
import org.synclab.workbench.internal.shell.Mode;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.WindowCommands;

/** Handles the commands of the View and Help menus. */
@NonNullByDefault({})
public final class ViewHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {

        switch (WindowCommands.nameOf(event)) {
            case "show" -> Parts.activate(event.getParameter("view"));
            case "welcome" -> Parts.activate(Parts.WELCOME);
            case "mode.edit" -> Mode.EDIT.enter();
            case "mode.results" -> Mode.RESULTS.enter();
            case "mode.sweep" -> Parts.activate(Parts.SWEEP);
            case "preferences" -> new PreferencesDialog().open();
            case "lectureHall" -> Sizes.toggleLectureHall();
            case "theme" -> Themes.toggle();
            case "resetLayout" -> Mode.resetAll();
            case "tour" -> Parts.activate(Parts.MANUAL);
            case "read" -> ManualView.open(event.getParameter("page"));
            case "api" -> openReference();
            case "about" -> new AboutDialog().open();
            default -> throw new IllegalArgumentException(event.getCommand().getId());
        }
        return null;
    }

    private static void openReference() {
        Path page = Path.of(System.getProperty("synclab.launcher", ""))
                .toAbsolutePath()
                .resolveSibling("api/index.html");
        if (!Files.isRegularFile(page) || !Program.launch(page.toString())) {
            MessageDialog.openInformation(
                    Parts.shell(), "API Reference", "No browser could be started for " + page + ".");
        }
    }
}
