package org.synclab.ui.editor.internal.form;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.text.IDocument;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Span;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edit;
import org.synclab.ui.editor.internal.text.Documents;

/** The document that the Model page edits. A change of the model is made as the edit of the text that it means. */
public final class ModelDocument {
    private final Supplier<IDocument> document;
    private final BooleanSupplier editable;
    private final Runnable typed;
    private final Consumer<Span> revealer;

    /** The document is asked for each time, since Save As replaces it. */
    public ModelDocument(
            Supplier<IDocument> document, BooleanSupplier editable, Runnable typed, Consumer<Span> revealer) {
        this.typed = typed;
        this.document = document;
        this.editable = editable;
        this.revealer = revealer;
    }

    boolean isEditable() {
        return editable.getAsBoolean();
    }

    /** Says that a field holds something which the text does not have yet. */
    void noteTyping() {
        typed.run();
    }

    boolean isCurrent(Analysis analysis) {
        return analysis.text().equals(document.get().get());
    }

    void reveal(Span span) {
        revealer.accept(span);
    }

    /**
     * Applies a change to the text as it is now, as one step of the undo history.
     *
     * @param change gives the new text
     * @return why the change was refused, if it was; the Model page never leaves a syntax error behind
     */
    Optional<String> change(Function<ScenarioFile, String> change) {
        String before = document.get().get();
        ScenarioFile file = ScenarioFile.parse("", before);
        if (!isEditable() || !file.isWellFormed()) {
            return Optional.of("the text cannot be changed from here now");
        }
        String after;
        try {
            after = change.apply(file);
        } catch (ScenarioException e) {
            return Optional.of(e.diagnostics().getFirst().message());
        }
        ScenarioFile result = ScenarioFile.parse("", after);
        if (!result.isWellFormed()) {
            return Optional.of(result.diagnostics().getFirst().message());
        }
        if (!after.equals(before)) {
            Documents.apply(document.get(), Edit.between(before, after));
        }
        return Optional.empty();
    }
}
