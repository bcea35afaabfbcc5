package org.synclab.ui.editor.internal.text;

import java.util.Optional;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.synclab.ui.editor.internal.assist.Edit;

/** Access to documents at places that are known to exist. */
public final class Documents {
    private Documents() {}

    static String get(IDocument document, int start, int end) {
        try {
            return document.get(start, end - start);
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static IRegion lineAt(IDocument document, int offset) {
        try {
            return document.getLineInformationOfOffset(offset);
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** Makes the edit one step of the document's undo history. */
    public static void apply(IDocument document, Edit edit) {
        Optional<IDocumentUndoManager> history =
                Optional.ofNullable(DocumentUndoManagerRegistry.getDocumentUndoManager(document));
        history.ifPresent(IDocumentUndoManager::commit);
        try {
            document.replace(edit.offset(), edit.length(), edit.text());
        } catch (BadLocationException e) {
            throw new IllegalArgumentException(e);
        }
        history.ifPresent(IDocumentUndoManager::commit);
    }
}
