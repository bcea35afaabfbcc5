package org.synclab.ui.editor.internal.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.AnnotationModel;
import org.synclab.ui.editor.internal.assist.Edit;

/** The problems of one editor, as marks that move with the text until the next check replaces them. */
final class ProblemMarks {
    private final CheckedEditor<?> editor;
    private List<Problem> problems = List.of();
    private Map<Mark, Position> marks = Map.of();

    private static final class Mark extends Annotation {
        private final Problem problem;

        /** The text that the problem is about. A quick fix is offered only while that text is still there. */
        private final String document;

        Mark(Problem problem, String document) {
            super("org.synclab.ui.editor." + (problem.error() ? "error" : "warning"), false, problem.message());
            this.problem = problem;
            this.document = document;
        }
    }

    ProblemMarks(CheckedEditor<?> editor) {
        this.editor = editor;
    }

    List<Problem> problems() {
        return problems;
    }

    void show(List<Problem> found) {
        IDocument document = editor.document();
        Map<Mark, Position> fresh = new LinkedHashMap<>();
        for (Problem problem : found) {
            int end = problem.offset() + problem.length();
            if (problem.file().equals(editor.path()) && end <= document.getLength()) {
                fresh.put(
                        new Mark(problem, Documents.get(document, problem.offset(), end)),
                        new Position(problem.offset(), problem.length()));
            }
        }
        ((AnnotationModel) editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput()))
                .replaceAnnotations(marks.keySet().toArray(Annotation[]::new), fresh);
        marks = fresh;
        problems = found;
    }

    /** The problems whose marks touch a stretch of the text. */
    List<Problem> within(int start, int end) {
        return marks.entrySet().stream()
                .filter(mark -> !mark.getValue().isDeleted()
                        && mark.getValue().offset <= end
                        && start <= mark.getValue().offset + mark.getValue().length)
                .map(mark -> mark.getKey().problem)
                .toList();
    }

    /** The problems whose marks start in a line of that offset and length. */
    List<Problem> startingIn(int offset, int length) {
        return marks.entrySet().stream()
                .filter(mark -> !mark.getValue().isDeleted()
                        && offset <= mark.getValue().offset
                        && mark.getValue().offset <= offset + length)
                .map(mark -> mark.getKey().problem)
                .toList();
    }

    /** The edit that repairs a problem, where it now stands. */
    Optional<Edit> fix(Problem problem) {
        Fix repair = problem.repair();
        if (repair == null || !editor.isEditable()) {
            return Optional.empty();
        }
        return marks.entrySet().stream()
                .filter(mark -> mark.getKey().problem.equals(problem) && isIntact(mark.getKey(), mark.getValue()))
                .map(mark -> repair.edit(editor.document().get(), mark.getValue().offset, mark.getValue().length))
                .findFirst();
    }

    private boolean isIntact(Mark mark, Position place) {
        return !place.isDeleted()
                && Documents.get(editor.document(), place.offset, place.offset + place.length)
                        .equals(mark.document);
    }
}
