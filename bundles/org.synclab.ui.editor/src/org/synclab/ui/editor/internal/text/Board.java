package org.synclab.ui.editor.internal.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.texteditor.ITextEditor;

/** The open editors and their problems. Only the UI thread uses it. */
public final class Board {
    private static final List<CheckedEditor<?>> EDITORS = new ArrayList<>();
    private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();

    private Board() {}

    /** Opens a file in its editor, and selects a stretch of it if the file is still that long. */
    public static void reveal(Path file, int offset, int length) {
        open(file).ifPresent(text -> {
            if (offset + length
                    <= text.getDocumentProvider()
                            .getDocument(text.getEditorInput())
                            .getLength()) {
                text.selectAndReveal(offset, length);
                text.setFocus();
            }
        });
    }

    /** Opens a file, on the page with its text. */
    static Optional<ITextEditor> open(Path file) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        IEditorDescriptor usual = workbench
                .getEditorRegistry()
                .getDefaultEditor(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT));
        String id = usual != null && usual.getId().startsWith("org.synclab.")
                ? usual.getId()
                : "org.synclab.ui.editor.text";
        try {
            IEditorPart part =
                    workbench.getWorkbenchWindows()[0].getActivePage().openEditor(input(file), id);
            if (part instanceof MultiPageEditorPart pages
                    && part.getAdapter(ITextEditor.class) instanceof IEditorPart source) {
                pages.setActiveEditor(source);
            }
            return Optional.ofNullable(part.getAdapter(ITextEditor.class));
        } catch (PartInitException e) {
            ILog.get().log(e.getStatus());
            return Optional.empty();
        }
    }

    static IEditorInput input(Path file) {
        return new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri()));
    }

    static List<CheckedEditor<?>> editors() {
        return List.copyOf(EDITORS);
    }

    /** The current text of each open file, saved or not. */
    static Map<Path, String> texts() {
        Map<Path, String> texts = new HashMap<>();
        EDITORS.stream()
                .filter(CheckedEditor::isLoaded)
                .forEach(editor -> texts.put(editor.path(), editor.document().get()));
        return texts;
    }

    /** Adds an editor, or moves it first, so that the problems of the file in front are listed first. */
    static void toFront(CheckedEditor<?> editor) {
        EDITORS.remove(editor);
        EDITORS.addFirst(editor);
    }

    static void closed(CheckedEditor<?> editor) {
        EDITORS.remove(editor);
        changed();
        checkAll();
    }

    /** One file's text can change the problems of another, which uses it. */
    static void checkAll() {
        EDITORS.forEach(CheckedEditor::checkSoon);
    }

    static void changed() {
        LISTENERS.forEach(Runnable::run);
    }

    static void listen(Control owner, Runnable listener) {
        LISTENERS.add(listener);
        owner.addDisposeListener(disposal -> LISTENERS.remove(listener));
    }
}
