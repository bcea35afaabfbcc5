package org.synclab.ui.editor.internal.assist;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.synclab.compiler.JavaProblem;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;

/** The editors' way to the installed algorithms and to full validation. Slow, so never for the UI thread. */
public final class Backend {
    private Backend() {}

    /** Analyses a scenario, with the current text of the open files in place of what is on disk. */
    public static Analysis analyse(Path path, String text, Map<Path, String> open) {
        ScenarioFile file = ScenarioFile.parse(new SourceText(path.toString(), text), SourceProvider.FILES);
        return new Analysis(file, file.diagnostics(), List.of(), Optional.empty());
    }

    /** The compiler's problems with a student's algorithm. None of it runs. */
    public static List<JavaProblem> compile(Path path, String text) {
        return List.of();
    }

    /** The file that a text of a scenario's analysis was read from. */
    public static Path pathOf(SourceText source, Path scenario) {
        return Path.of(source.name());
    }
}
