package org.synclab.ui.editor.internal.form;

import java.util.ArrayList;
import java.util.List;
import org.synclab.protocol.Option;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;
import org.synclab.ui.editor.internal.text.Column;

/** The matrices of the algorithm's options. They are apart from its other rows, since their size follows those. */
final class MatrixForm extends Form {
    private final List<QuorumMatrix> matrices = new ArrayList<>();

    MatrixForm(Column column, ModelDocument document) {
        super(column, document);
    }

    @Override
    Object shape(Analysis shown) {
        return AlgorithmForm.options(shown).stream()
                .map(option -> List.of(option, QuorumMatrix.size(shown, option)))
                .toList();
    }

    @Override
    void build(Analysis shown) {
        matrices.clear();
        for (Option option : AlgorithmForm.options(shown)) {
            int size = QuorumMatrix.size(shown, option);
            if (size > 0) {
                heading("Matrix of " + option.name());
                matrices.add(new QuorumMatrix(
                        row("").about(file -> Edits.setting(file, "algorithm", option.name())), option, size));
            }
        }
    }

    @Override
    void show(Analysis shown) {
        super.show(shown);
        matrices.forEach(matrix -> matrix.show(shown));
    }
}
