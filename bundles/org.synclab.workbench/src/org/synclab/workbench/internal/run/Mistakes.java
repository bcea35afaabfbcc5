package org.synclab.workbench.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.Words;
import org.synclab.engine.UncheckableException;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;

/** What the Result view says when there is no result. */
public final class Mistakes {
    private Mistakes() {}

    /** Explains why work could not be done. */
    public static List<Block> of(Throwable thrown) {
        return switch (thrown) {
            case ScenarioException mistake -> of(mistake.diagnostics());
            case UncheckableException refusal -> told("This cannot be checked", refusal.getMessage());
            default -> told("SyncLab could not finish this", Jobs.reason(thrown));
        };
    }

    private static List<Block> of(List<Diagnostic> diagnostics) {
        List<Diagnostic> errors =
                diagnostics.stream().filter(Diagnostic::isError).toList();
        List<Block> blocks = new ArrayList<>();
        blocks.add(headline("Fix this first"));
        errors.forEach(error -> blocks.add(item(error)));
        return blocks;
    }

    /** What replaces the list once it is empty. */
    static List<Block> mended() {
        return List.of(
                Block.heading(2, Inline.of("No errors are left")),
                Block.text(Inline.of("Press Run, Step, Check or Test again.")));
    }

    /** A diagnostic, with a link to its place. */
    public static Block item(Diagnostic diagnostic) {
        Path file = Path.of(diagnostic.file());
        boolean inFront = Editors.scenarioFile().filter(file::equals).isPresent();
        Inline place = Inline.of((inFront ? "Line " : file.getFileName() + ", line ") + diagnostic.line());
        // The files inside a trace have no place on this disk.
        if (file.isAbsolute()) {
            place = place.leadingTo(
                    () -> Editors.goTo(file, diagnostic.line(), diagnostic.column(), diagnostic.length()));
        }
        return Block.item(place, Inline.of(": " + diagnostic.message()));
    }

    /** Explains why the user's wish cannot be met. */
    public static List<Block> told(String headline, @Nullable String reason) {
        return List.of(headline(headline), Block.text(Inline.of(Words.sentence(String.valueOf(reason)))));
    }

    private static Block headline(String text) {
        return Block.heading(2, Inline.of(text).in(Tone.BAD));
    }
}
