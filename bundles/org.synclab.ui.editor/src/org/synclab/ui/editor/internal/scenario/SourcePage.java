package org.synclab.ui.editor.internal.scenario;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.swt.widgets.Control;
import org.synclab.language.Span;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Backend;
import org.synclab.ui.editor.internal.assist.Lookup;
import org.synclab.ui.editor.internal.text.CheckedEditor;
import org.synclab.ui.editor.internal.text.Jump;
import org.synclab.ui.editor.internal.text.Problem;
import org.synclab.ui.views.Editors;

/** The scenario as text. Its document is the only copy of the scenario, and so holds the one undo history. */
final class SourcePage extends CheckedEditor<Analysis> {
    private final List<Consumer<Analysis>> listeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Analysis analysis;

    SourcePage() {
        super(new ScenarioDialect());
        setSourceViewerConfiguration(new SourceConfiguration(this));
    }

    /** The latest analysis, which lags behind the text for a moment after each change. */
    Optional<Analysis> analysis() {
        return Optional.ofNullable(analysis);
    }

    /** The latest analysis, if its positions still hold. */
    Optional<Analysis> currentAnalysis() {
        return analysis().filter(latest -> latest.text().equals(document().get()));
    }

    /** Tells the listener of the latest analysis and of each new one, as long as the owner exists. */
    void listen(Control owner, Consumer<Analysis> listener) {
        listeners.add(listener);
        owner.addDisposeListener(disposal -> listeners.remove(listener));
        analysis().ifPresent(listener);
    }

    /** Where the word at an offset leads. */
    Optional<IHyperlink> link(int offset) {
        return currentAnalysis()
                .map(current -> new Lookup(current, offset))
                .flatMap(lookup -> lookup.definition()
                        .<IHyperlink>map(target ->
                                jump(lookup.word(), Path.of(target.source().name()), target.offset(), target.length()))
                        .or(() -> lookup.path().flatMap(this::sibling).map(file -> jump(lookup.word(), file, 0, 0))));
    }

    @Override
    protected Analysis check(Path file, String text, Map<Path, String> open) {
        return Backend.analyse(file, text, open);
    }

    @Override
    protected List<Problem> checked(Analysis result) {
        analysis = result;
        listeners.forEach(listener -> listener.accept(result));
        return result.diagnostics().stream().map(Problem::of).toList();
    }

    @Override
    protected void createActions() {
        super.createActions();
        addCommand(
                "goToDefinition",
                "Go to Definition",
                () -> link(getSourceViewer().getSelectedRange().x).ifPresent(IHyperlink::open));
    }

    private Optional<Path> sibling(String name) {
        try {
            return Optional.of(path().resolveSibling(name).normalize()).filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static IHyperlink jump(Span word, Path file, int offset, int length) {
        return new Jump(new Region(word.offset(), word.length()), () -> Editors.reveal(file, offset, length));
    }
}
