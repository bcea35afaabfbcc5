package org.synclab.ui.editor.internal.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.synclab.ui.views.Editors;

/** Asks where to save a copy. */
final class SaveAs {
    static final String TITLE = "Save As";

    private SaveAs() {}

    /** The file that the user chooses and may write. A name without an ending gets that of the current file. */
    static Optional<Path> ask(Shell shell, Path current) {
        String name = String.valueOf(current.getFileName());
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText(TITLE);
        dialog.setFilterPath(String.valueOf(current.getParent()));
        dialog.setFileName(name);
        dialog.setOverwrite(true);
        String typed = dialog.open();
        if (typed == null) {
            return Optional.empty();
        }
        boolean completed = !String.valueOf(Path.of(typed).getFileName()).contains(".") && name.contains(".");
        Path chosen = Path.of(completed ? typed + name.substring(name.lastIndexOf('.')) : typed);
        if (!chosen.equals(current) && Editors.files().contains(chosen)) {
            MessageDialog.openError(
                    shell,
                    TITLE,
                    chosen.getFileName() + " is open in another tab. Close that first, or choose another name.");
            return Optional.empty();
        }
        boolean unasked = completed && Files.exists(chosen);
        return unasked && !MessageDialog.openConfirm(shell, TITLE, chosen.getFileName() + " exists. Replace it?")
                ? Optional.empty()
                : Optional.of(chosen);
    }
}
