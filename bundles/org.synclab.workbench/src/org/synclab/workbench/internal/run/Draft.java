package org.synclab.workbench.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.synclab.lab.Experiment;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.ui.views.OpenScenario;
import org.synclab.workbench.internal.files.Editors;
import org.synclab.workbench.internal.shell.Labs;

/** The scenario in front, and every other open file, as they stand in the editors. Any thread may use it. */
public record Draft(OpenScenario scenario, Map<Path, String> openFiles) implements SourceProvider {
    /** Takes the texts as they are now. There must be a scenario. */
    public static Draft take() {
        return new Draft(Editors.scenario().orElseThrow(), Editors.texts());
    }

    public SourceText source() {
        return new SourceText(scenario.file().toString(), scenario.text());
    }

    /** May compile Java, so not for the UI thread. */
    public Experiment load() {
        return Labs.current().load(source(), this, Map.of());
    }

    @Override
    public SourceText open(SourceText from, String path) throws IOException {
        Path file = Path.of(from.name()).resolveSibling(path).normalize();
        String text = openFiles.get(file);
        return text == null ? FILES.open(from, path) : new SourceText(file.toString(), text);
    }
}
