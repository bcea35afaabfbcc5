package org.synclab.workbench.internal.run;

import java.util.Optional;
import org.synclab.files.AtomicFiles;
import org.synclab.language.ScenarioException;
import org.synclab.language.Xmi;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Saving;
import org.synclab.workbench.internal.shell.Parts;

/** Saves the scenario's model for other EMF tools. */
public final class XmiExport {
    private XmiExport() {}

    public static void start() {
        Draft draft = Editors.draft().orElseThrow();
        Jobs.run("read the scenario", draft::parse, parsed -> {
            if (parsed.hasErrors()) {
                Parts.service(Results.class).show(Mistakes.of(new ScenarioException(parsed.diagnostics())));
                return;
            }
            String stem = String.valueOf(draft.file().getFileName()).replaceFirst("\\.[^.]*$", "");
            Saving.export(Parts.shell(), stem, ".xmi", file -> {
                AtomicFiles.write(file, Xmi.write(parsed));
                return Optional.empty();
            });
        });
    }
}
