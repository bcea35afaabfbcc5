package org.synclab.workbench.internal.app;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.charts.Format;
import org.synclab.trace.Trace;
import org.synclab.ui.views.RunService;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.run.TraceFiles;
import org.synclab.workbench.internal.run.XmiExport;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.WindowCommands;
import org.synclab.workbench.internal.start.BuiltInSources;
import org.synclab.workbench.internal.start.NewAlgorithmWizard;
import org.synclab.workbench.internal.start.NewScenarioWizard;

/** Handles the File menu's commands. */
@NonNullByDefault({})
public final class FileHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Optional<Path> file = Optional.ofNullable(event.getParameter("file")).map(Path::of);
        Supplier<Trace> trace = () -> Parts.service(RunService.class).trace().orElseThrow();
        switch (WindowCommands.nameOf(event)) {
            case "newScenario" -> NewScenarioWizard.open();
            case "newAlgorithm" -> NewAlgorithmWizard.open();
            case "open" -> file.ifPresentOrElse(Opener::open, Opener::askForFile);
            case "openFolder" -> Opener.askForFolder();
            case "algorithmSource" -> BuiltInSources.choose();
            case "save" -> save();
            case "saveTrace" ->
                file.ifPresentOrElse(named -> TraceFiles.save(trace.get(), named), () -> TraceFiles.save(trace.get()));
            case "exportTrace" -> TraceFiles.export(trace.get(), Format.valueOf(event.getParameter("format")));
            case "exportXmi" -> XmiExport.start();
            default -> throw new IllegalArgumentException(event.getCommand().getId());
        }
        return null;
    }

    /** The stock command saves nothing while a view has the keyboard, as one has after most clicks. */
    private static void save() {
        Optional.ofNullable(Parts.page().getActiveEditor())
                .ifPresent(editor -> Parts.page().saveEditor(editor, false));
    }
}
