package org.synclab.ui.editor.internal.text;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.contentassist.CompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;

/** Offers the repairs of the problems on the cursor's line, those at the cursor first. */
@NonNullByDefault({})
final class QuickFixes implements IQuickAssistProcessor {
    private final CheckedEditor<?> editor;

    QuickFixes(CheckedEditor<?> editor) {
        this.editor = editor;
    }

    @Override
    public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
        ProblemMarks marks = editor.marks();
        int cursor = context.getOffset();
        IRegion line = Documents.lineAt(editor.document(), cursor);
        return Stream.concat(
                        marks.within(cursor, cursor).stream(),
                        marks.within(line.getOffset(), line.getOffset() + line.getLength()).stream())
                .distinct()
                .flatMap(problem -> marks.fix(problem).stream()
                        .map(edit -> new CompletionProposal(
                                edit.text(),
                                edit.offset(),
                                edit.length(),
                                // A repair elsewhere, such as an import, leaves the cursor with its text.
                                edit.offset() < line.getOffset()
                                        ? cursor - edit.offset() + edit.text().length() - edit.length()
                                        : edit.text().length(),
                                EditorIcons.severity(problem.error()),
                                problem.fix().orElseThrow(),
                                null,
                                null)))
                .toArray(ICompletionProposal[]::new);
    }

    @Override
    public String getErrorMessage() {
        return "No quick fix on this line";
    }

    @Override
    public boolean canFix(Annotation annotation) {
        return false;
    }

    @Override
    public boolean canAssist(IQuickAssistInvocationContext context) {
        return true;
    }
}
