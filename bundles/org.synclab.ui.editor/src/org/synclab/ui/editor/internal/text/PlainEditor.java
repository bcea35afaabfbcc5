package org.synclab.ui.editor.internal.text;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.source.ISourceViewer;

/** Edits any other text file, without colours or checks, and saves it as safely as the other editors do. */
public final class PlainEditor extends CheckedEditor<List<Problem>> {
    /** Made by the workbench. */
    public PlainEditor() {
        super(new Prose());
        setSourceViewerConfiguration(new Configuration(this) {
            @Override
            public @Nullable IPresentationReconciler getPresentationReconciler(@Nullable ISourceViewer viewer) {
                return null;
            }
        });
    }

    @Override
    protected List<Problem> check(Path file, String text, Map<Path, String> open) {
        return List.of();
    }

    @Override
    protected List<Problem> checked(List<Problem> problems) {
        return problems;
    }

    private static final class Prose implements Dialect {
        @Override
        public Optional<TextInk> ink(String before, String word, String after) {
            return Optional.empty();
        }

        @Override
        public List<IPredicateRule> strings(IToken token) {
            return List.of();
        }

        @Override
        public String indent() {
            return "    ";
        }
    }
}
