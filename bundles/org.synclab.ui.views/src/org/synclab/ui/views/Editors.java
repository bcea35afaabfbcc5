package org.synclab.ui.views;

import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.texteditor.IDocumentProviderExtension;
import org.eclipse.ui.texteditor.ITextEditor;
import org.synclab.ui.views.widgets.Jobs;

/** The open editors, by their files. */
public final class Editors {
    private static final String OUR_EDITORS = "org.synclab.";
    private static final String PLAIN_TEXT = "org.synclab.ui.editor.text";

    private Editors() {}

    /** Whether the name ends so, in any letter case. */
    public static boolean hasEnding(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    /** Opens the file, or brings its editor to the front. Eclipse's own editors are avoided, as they save in place. */
    public static Optional<IEditorPart> open(Path file, boolean takeKeyboard) {
        IEditorDescriptor editor = PlatformUI.getWorkbench()
                .getEditorRegistry()
                .getDefaultEditor(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT));
        try {
            IEditorPart part = page().openEditor(
                            input(file),
                            editor != null && editor.getId().startsWith(OUR_EDITORS) ? editor.getId() : PLAIN_TEXT,
                            takeKeyboard);
            return Optional.ofNullable(part);
        } catch (PartInitException e) {
            ILog.get().log(e.getStatus());
            return Optional.empty();
        }
    }

    /** Opens a file at the start, behind any unsaved text that has come back. */
    public static void openUnasked(Path file) {
        open(file, true);
        Stream.of(page().getDirtyEditors()).forEach(page()::activate);
    }

    /** The files that are open, with the one in front last. */
    public static List<Path> files() {
        return all().stream().flatMap(editor -> file(editor).stream()).toList();
    }

    /** The text of each open file that could be read, saved or not. */
    public static Map<Path, String> texts() {
        Map<Path, String> texts = new HashMap<>();
        for (IEditorPart editor : all()) {
            file(editor).ifPresent(file -> document(editor).ifPresent(text -> texts.put(file, text.get())));
        }
        return texts;
    }

    /** The file of the scenario that Run, Step and Check apply to. */
    public static Optional<Path> scenarioFile() {
        return WindowState.SCENARIO.get(Path.class);
    }

    /** That scenario, and the other open files, with their current texts. */
    public static Optional<Draft> draft() {
        return scenarioFile().map(file -> new Draft(file, texts()));
    }

    /** Selects a place in a file, and gives its editor the keyboard. Lines and columns count from 1. */
    public static void goTo(Path file, int line, int column, int length) {
        open(file, true)
                .map(Editors::turnToSource)
                .ifPresent(editor -> region(editor, line)
                        .ifPresent(region -> editor.getAdapter(ITextEditor.class)
                                .selectAndReveal(
                                        region.getOffset() + Math.min(column - 1, region.getLength()), length)));
    }

    /** The same for a stretch given by its offset, if the file is still that long. */
    public static void reveal(Path file, int offset, int length) {
        open(file, true)
                .map(Editors::turnToSource)
                .filter(editor -> document(editor)
                        .filter(text -> offset + length <= text.getLength())
                        .isPresent())
                .map(editor -> editor.getAdapter(ITextEditor.class))
                .ifPresent(text -> {
                    text.selectAndReveal(offset, length);
                    text.setFocus();
                });
    }

    /** What an editor takes a file as. */
    public static IEditorInput input(Path file) {
        return new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri()));
    }

    /** Marks a line of a file, and leaves the keyboard where it is. */
    public static void mark(Path file, int line) {
        if (page().isPageZoomed()) {
            // The editor would slide over the view that was maximised.
            return;
        }
        open(file, false)
                .ifPresent(editor -> region(editor, line)
                        .ifPresent(region -> editor.getAdapter(ITextEditor.class)
                                .selectAndReveal(region.getOffset(), region.getLength())));
    }

    private static IEditorPart turnToSource(IEditorPart editor) {
        if (editor instanceof MultiPageEditorPart pages
                && editor.getAdapter(ITextEditor.class) instanceof ITextEditor source) {
            pages.setActiveEditor(source);
        }
        return editor;
    }

    /** The editors, with the one in front last. */
    public static List<IEditorPart> all() {
        if (!Jobs.isWindowOpen()) {
            return List.of();
        }
        IEditorPart front = page().getActiveEditor();
        return Arrays.stream(page().getEditorReferences())
                .map((IEditorReference reference) -> reference.getEditor(false))
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(editor -> editor == front))
                .toList();
    }

    private static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    private static Optional<Path> file(IEditorPart editor) {
        URI uri = editor.getEditorInput() instanceof IURIEditorInput input ? input.getURI() : null;
        return uri != null && "file".equals(uri.getScheme())
                ? Optional.of(Path.of(EFS.getLocalFileSystem().getStore(uri).toString()))
                : Optional.empty();
    }

    private static Optional<IDocument> document(IEditorPart editor) {
        return Optional.ofNullable(editor.getAdapter(ITextEditor.class))
                .filter(text -> text.getDocumentProvider() instanceof IDocumentProviderExtension files
                        && files.getStatus(text.getEditorInput()) instanceof IStatus status
                        && status.isOK())
                .map(text -> text.getDocumentProvider().getDocument(text.getEditorInput()));
    }

    private static Optional<IRegion> region(IEditorPart editor, int line) {
        return document(editor).flatMap(text -> {
            try {
                return Optional.of(text.getLineInformation(line - 1));
            } catch (BadLocationException e) {
                // The file has become shorter since the line was named.
                return Optional.empty();
            }
        });
    }
}
