package org.synclab.ui.editor.internal.java;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.ui.texteditor.IDocumentProviderExtension;
import org.synclab.ui.editor.internal.assist.Backend;
import org.synclab.ui.editor.internal.text.CheckedEditor;
import org.synclab.ui.editor.internal.text.Configuration;
import org.synclab.ui.editor.internal.text.Problem;

/** Edits a student's algorithm, and shows the compiler's errors in place. A read-only file is only shown. */
public final class JavaEditor extends CheckedEditor<List<Problem>> {
    /** Made by the workbench. */
    public JavaEditor() {
        super(new JavaDialect());
        setSourceViewerConfiguration(new Configuration(this));
    }

    @Override
    protected List<Problem> check(Path file, String text, Map<Path, String> open) {
        // A built-in algorithm's source is read-only, and need not stand alone as a student's must.
        if (getDocumentProvider() instanceof IDocumentProviderExtension files && files.isReadOnly(getEditorInput())) {
            return List.of();
        }
        return Backend.compile(file, text).stream()
                .map(each -> new Problem(
                        each.error(), file, each.line(), each.offset(), each.length(), each.message(), null))
                .toList();
    }

    @Override
    protected List<Problem> checked(List<Problem> problems) {
        return problems;
    }
}
