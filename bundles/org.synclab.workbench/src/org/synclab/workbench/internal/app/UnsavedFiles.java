package org.synclab.workbench.internal.app;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IEditorPart;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.shell.Parts;

/** The question on exit. */
final class UnsavedFiles {
    private static final int SAVE = 0;
    private static final int DISCARD = 1;

    private UnsavedFiles() {}

    /** Saves or gives up the unsaved changes, as the user says, and tells whether the window may close. */
    static boolean settle() {
        List<IEditorPart> unsaved = List.of(Parts.page().getDirtyEditors());
        if (unsaved.isEmpty()) {
            return true;
        }
        String files = unsaved.size() == 1
                ? unsaved.getFirst().getEditorInput().getName() + "?"
                : unsaved.stream()
                        .map(editor -> editor.getEditorInput().getName())
                        .collect(Collectors.joining("\n", "these files?\n\n", ""));
        int answer = MessageDialog.open(
                MessageDialog.CONFIRM,
                Parts.shell(),
                "Exit SyncLab",
                Look.plain("Save your changes to " + files + "\n\nIf you don't save them, they are lost."),
                SWT.NONE,
                "&Save",
                "Do&n't Save",
                "Cancel");
        return answer == DISCARD
                || answer == SAVE
                        && unsaved.stream()
                                .allMatch(editor -> Parts.page().saveEditor(editor, false) && !editor.isDirty());
    }
}
