package org.synclab.workbench.internal.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.WindowState;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Task;
import org.synclab.workbench.internal.files.FilesView;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.lab.Labs;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.run.Results;
import org.synclab.workbench.internal.run.RunLauncher;
import org.synclab.workbench.internal.run.RunOptions;
import org.synclab.workbench.internal.run.SourceMarker;
import org.synclab.workbench.internal.shell.Mode;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;
import org.synclab.workbench.internal.start.Examples;
import org.synclab.workbench.internal.step.Stepping;

/** What happens when the workbench starts and ends. */
@NonNullByDefault({})
final class Advisor extends WorkbenchAdvisor {
    private static final String OPEN_FILES = "open";
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final List<Path> named;

    Advisor(List<Path> named) {
        this.named = named;
    }

    @Override
    public void initialize(IWorkbenchConfigurer configurer) {

        Sizes.install(Display.getCurrent());
        RunService runs = new RunService();
        runs.addListener(change -> WindowState.HAS_TRACE.set(runs.run().isPresent()));
        SourceMarker.follow(runs);
        runs.addListener(change -> {
            if (change == RunService.Change.RUN && runs.run().isEmpty() && Mode.current() == Mode.RESULTS) {
                Mode.EDIT.enter();
            }
        });
        Results results = new Results(runs);
        RunOptions options = new RunOptions();
        Labs labs = new Labs(runs, results);
        RunLauncher launcher = new RunLauncher(runs, results, options, labs::beyond);
        // Whatever is in the workbench's context is a service of every part's site.
        IEclipseContext context = PlatformUI.getWorkbench().getService(IEclipseContext.class);
        List.of(runs, results, options, labs, launcher, new Stepping(runs, results, launcher))
                .forEach(service -> context.set(service.getClass().getName(), service));
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return (named.isEmpty() ? Mode.EXAMPLES : Mode.EDIT).perspective();
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        return new WindowAdvisor(configurer);
    }

    @Override
    public void postStartup() {
        Parts.page().addPartListener(new EditorWatcher());
        Sizes.restore();
        if (!named.isEmpty()) {
            Mode.EDIT.enter();
            Optional.ofNullable(named.getLast().toAbsolutePath().getParent()).ifPresent(FilesView::showFolder);
            Opener.open(named);
            return;
        }
        Jobs.run(
                "find the files that were open",
                () -> Settings.paths(OPEN_FILES).stream()
                        .filter(Files::isReadable)
                        .toList(),
                files -> {
                    files.forEach(Editors::openUnasked);
                    if (files.isEmpty()) {
                        Mode.EXAMPLES.enter();
                        Examples.openFirst();
                    }
                });
    }

    @Override
    public void postShutdown() {
        PlatformUI.getWorkbench().getService(Results.class).stop();
        Settings.save();
        Task.awaitAll(PATIENCE);
    }

    @Override
    public boolean preShutdown() {
        if (!UnsavedFiles.settle()) {
            return false;
        }
        Settings.setPaths(OPEN_FILES, Editors.files());
        // The platform would bring the editors back half loaded, and the views of a run that is gone.
        Parts.page().closeAllEditors(false);
        if (Mode.current() == Mode.RESULTS) {
            Mode.EDIT.enter();
        }
        return true;
    }
}
