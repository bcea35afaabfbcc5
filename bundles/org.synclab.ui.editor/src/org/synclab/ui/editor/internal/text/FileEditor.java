package org.synclab.ui.editor.internal.text;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.texteditor.AbstractDecoratedTextEditor;
import org.synclab.ui.views.Editors;

/** A text editor for a file on disk. It gives up what was typed only when the user says so. */
@NonNullByDefault({})
public abstract class FileEditor extends AbstractDecoratedTextEditor {
    private static final String OVERWRITE = "&Overwrite";
    private static final String RELOAD = "&Reload";
    private static final String SAVE_AS = "Save &As…";
    private static final String CANCEL = "Cancel";

    private final DiskFiles files;
    private final Backup backup = new Backup();

    /** The file's time when the user was last asked about it. Coming back from that question must not ask it again. */
    private long askedAbout;

    FileEditor(Dialect dialect) {
        files = new DiskFiles(dialect);
        setDocumentProvider(files);
        addPropertyListener((part, property) -> backUp());
    }

    /** The file. */
    public final @NonNull Path path() {
        return DiskFiles.path(getEditorInput());
    }

    /** The text. */
    public final @NonNull IDocument document() {
        return files.getDocument(getEditorInput());
    }

    /** Whether the file could be read. */
    public final boolean isLoaded() {
        return getDocumentProvider() != null && !isErrorStatus(files.getStatus(getEditorInput()));
    }

    /** Counts the text as unsaved, so that closing asks first. */
    public final void markUnsaved() {
        files.setCanSaveDocument(getEditorInput());
    }

    /** A file that was deleted is written again. */
    @Override
    public void doSave(IProgressMonitor monitor) {
        performSave(false, monitor);
    }

    @Override
    public boolean isSaveAsAllowed() {
        return isLoaded();
    }

    @Override
    public void dispose() {
        backup.discard();
        super.dispose();
    }

    @Override
    protected void performSaveAs(IProgressMonitor monitor) {
        Optional<IEditorInput> target = SaveAs.ask(getSite().getShell(), path()).map(Editors::input);
        if (target.isEmpty()) {
            monitor.setCanceled(true);
            return;
        }
        try {
            files.saveDocument(monitor, target.get(), document(), true);
            setInput(target.get());
        } catch (CoreException e) {
            handleExceptionOnSave(e, monitor);
        }
    }

    /** Called when the user comes back to a file that another program has changed or deleted. */
    @Override
    protected void handleEditorInputChanged() {
        if (files.isDeleted(getEditorInput())) {
            if (isLoaded()) {
                markUnsaved();
            }
        } else if (!isDirty()) {
            reload(new NullProgressMonitor());
        } else if (askedAbout != files.getModificationStamp(getEditorInput())) {
            settleConflict(new NullProgressMonitor());
        }
    }

    /** Cancelling the monitor keeps the editor, and the window, from closing. */
    @Override
    protected void handleExceptionOnSave(CoreException failure, IProgressMonitor monitor) {
        if (failure.getStatus().getCode() == DiskFiles.CONFLICT) {
            settleConflict(monitor);
        } else if (ask("Not Saved", failure.getStatus().getMessage(), SAVE_AS, CANCEL)
                .equals(SAVE_AS)) {
            performSaveAs(monitor);
        } else {
            monitor.setCanceled(true);
        }
    }

    /** Brings the copy that outlives a crash up to date. */
    final void backUp() {
        if (isDirty()) {
            backup.keep(path(), files.base(getEditorInput()), document().get());
        } else {
            backup.discard();
        }
    }

    final void restore(String base, String text) {
        files.restore(getEditorInput(), base, text);
        updatePartControl(getEditorInput());
        updateState(getEditorInput());
        backUp();
        backup.write();
    }

    private void settleConflict(IProgressMonitor monitor) {
        askedAbout = files.getModificationStamp(getEditorInput());
        String question = "Another program has changed " + path().getFileName() + ", and you have changed it here."
                + "\n\nOverwrite keeps only your text. Reload takes the other program's. Save As keeps both.";
        switch (ask("File Changed", question, OVERWRITE, RELOAD, SAVE_AS, CANCEL)) {
            case OVERWRITE -> performSave(true, monitor);
            case RELOAD -> reload(monitor);
            case SAVE_AS -> performSaveAs(monitor);
            default -> monitor.setCanceled(true);
        }
    }

    private void reload(IProgressMonitor monitor) {
        try {
            files.synchronize(getEditorInput());
        } catch (CoreException e) {
            monitor.setCanceled(true);
            if (isLoaded()) {
                markUnsaved();
                ask(
                        "Not Reloaded",
                        path().getFileName() + " has changed on disk, but the editor keeps its text.\n\n"
                                + e.getStatus().getMessage(),
                        "OK");
            }
        }
    }

    /** The last answer is the harmless one. Enter gives it too, since the user may be in the midst of typing. */
    private String ask(String title, String question, String... answers) {
        int last = answers.length - 1;
        MessageDialog dialog = new MessageDialog(
                getSite().getShell(),
                title,
                null,
                LegacyActionTools.escapeMnemonics(question),
                MessageDialog.WARNING,
                last,
                answers);
        enableSanityChecking(false);
        int answer = dialog.open();
        enableSanityChecking(true);
        return answers[answer < 0 ? last : answer];
    }
}
