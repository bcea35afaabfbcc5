package org.synclab.ui.views.internal.widgets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.synclab.charts.Picture;
import org.synclab.trace.AtomicFiles;
import org.synclab.ui.views.Hub;

/** Asks where to export something, and writes it in the background. */
public final class Saving {
    private Saving() {}

    /** Writes one file. */
    @FunctionalInterface
    public interface Writing {
        /** Writes it, and says what was left out, if anything. */
        Optional<String> to(Path file) throws IOException;
    }

    /** Asks for a file with that ending, such as ".svg", and suggests a name made from the title. */
    public static void save(Shell shell, String title, String ending, Writing writing) {
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText("Export as " + ending.substring(1).toUpperCase(Locale.ROOT));
        dialog.setFilterExtensions("*" + ending);
        dialog.setFileName(title.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}]+", "-")
                        .replaceAll("^-|-$", "")
                + ending);
        Hub.get()
                .scenario()
                .ifPresent(open -> dialog.setFilterPath(
                        String.valueOf(open.file().toAbsolutePath().getParent())));
        dialog.setOverwrite(true);
        String chosen = dialog.open();
        if (chosen == null) {
            return;
        }
        boolean complete = chosen.toLowerCase(Locale.ROOT).endsWith(ending);
        Path file = Path.of(complete ? chosen : chosen + ending);
        if (!complete && Files.exists(file) && !MessageDialog.openConfirm(shell, "Export", "Replace " + file + "?")) {
            return;
        }
        Display display = shell.getDisplay();
        Job.create("Exporting " + file.getFileName(), (ICoreRunnable) monitor -> {
                    try {
                        writing.to(file)
                                .ifPresent(note -> display.asyncExec(
                                        () -> MessageDialog.openInformation(null, "Exported in part", note)));
                    } catch (IOException e) {
                        display.asyncExec(() -> MessageDialog.openError(
                                null, "Not exported", "Cannot write " + file + ": " + AtomicFiles.reason(e) + "."));
                    }
                })
                .schedule();
    }

    /** Adds an action for each format of pictures. */
    public static void addPictureActions(IMenuManager menu, Consumer<String> export) {
        for (String ending : Picture.ENDINGS) {
            menu.add(Actions.push(
                    "Export as " + ending.substring(1).toUpperCase(Locale.ROOT) + "…",
                    "",
                    () -> export.accept(ending)));
        }
    }
}
