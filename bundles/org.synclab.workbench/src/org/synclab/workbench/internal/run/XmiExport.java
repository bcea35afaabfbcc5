package org.synclab.workbench.internal.run;

import java.nio.file.Path;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Xmi;
import org.synclab.trace.AtomicFiles;
import org.synclab.workbench.internal.files.FilesView;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.shell.Background;

/** Saves the scenario's model for other EMF tools. */
public final class XmiExport {
    private XmiExport() {}

    public static void start() {
        Draft draft = Draft.take();
        Background.run("read the scenario", () -> ScenarioFile.parse(draft.source(), draft), parsed -> {
            if (parsed.hasErrors()) {
                Mistakes.show(new ScenarioException(parsed.diagnostics()));
                return;
            }
            String name = String.valueOf(draft.scenario().file().getFileName()).replaceFirst("\\.[^.]*$", ".xmi");
            Opener.askToSave("Export as XMI", name, "XMI").ifPresent(file -> write(parsed, file));
        });
    }

    private static void write(ScenarioFile parsed, Path file) {
        Background.run(
                "write " + file,
                () -> {
                    AtomicFiles.write(file, Xmi.write(parsed.model()));
                    return file;
                },
                written -> FilesView.refresh());
    }
}
