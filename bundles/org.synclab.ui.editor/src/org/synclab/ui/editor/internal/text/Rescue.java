package org.synclab.ui.editor.internal.text;

import java.io.IOException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.notifications.NotificationPopup;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.synclab.ui.views.Editors;

/** Brings back, at the start, the text that was unsaved when a window ended without asking. */
public final class Rescue implements IStartup {
    private static final long SHOWN_MILLIS = 20_000;

    @Override
    public void earlyStartup() {
        try {
            for (Backup.Orphan orphan : Backup.orphans()) {
                PlatformUI.getWorkbench().getDisplay().asyncExec(() -> restore(orphan));
            }
        } catch (IOException e) {
            ILog.get().error("Unsaved text could not be read", e);
        }
    }

    /** A second copy for the same file waits for a later start. */
    private static void restore(Backup.Orphan orphan) {
        if (Editors.open(orphan.file(), true)
                                .map(part -> part.getAdapter(ITextEditor.class))
                                .orElse(null)
                        instanceof FileEditor editor
                && !editor.isDirty()) {
            editor.restore(orphan.base(), orphan.text());
            orphan.copy().toFile().delete();
            NotificationPopup.forDisplay(Display.getCurrent())
                    .title("Unsaved text is back", true)
                    .text(LegacyActionTools.escapeMnemonics(orphan.file().getFileName()
                            + " was unsaved when SyncLab ended.\nWhat you had typed is in the editor again."))
                    .delay(SHOWN_MILLIS)
                    .open();
        }
    }
}
