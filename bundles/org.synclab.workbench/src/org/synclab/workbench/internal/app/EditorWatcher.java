package org.synclab.workbench.internal.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.News;
import org.synclab.ui.views.WindowState;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.workbench.internal.files.FilesView;
import org.synclab.workbench.internal.lab.Labs;
import org.synclab.workbench.internal.run.SourceMarker;
import org.synclab.workbench.internal.shell.Parts;

/** Keeps track of the scenario that was in front last. Run still means it while its algorithm is being edited. */
@NonNullByDefault({})
final class EditorWatcher implements IPartListener2 {
    private final Labs labs = Parts.service(Labs.class);
    private Path front;

    EditorWatcher() {
        News.LAB.listen(this::look);
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        look();
    }

    @Override
    public void partBroughtToTop(IWorkbenchPartReference part) {
        look();
    }

    /** The page lists the editor for a moment longer. */
    @Override
    public void partClosed(IWorkbenchPartReference part) {
        Jobs.onUiThread(this::look);
    }

    @Override
    public void partInputChanged(IWorkbenchPartReference part) {
        News.FILES.send();
        look();
    }

    private void look() {
        List<Path> files = Editors.files().reversed();
        files.stream().findFirst().ifPresent(labs::notice);
        Optional<Path> before = Editors.scenarioFile();
        Optional<Path> scenario = Stream.of(
                        files.stream().limit(1), before.stream().filter(files::contains), files.stream())
                .flatMap(Function.identity())
                .map(labs::scenarioFor)
                .map(SourceMarker::scenarioFor)
                .filter(file -> Editors.hasEnding(file, ".scenario") || Editors.hasEnding(file, ".xmi"))
                .findFirst();

        WindowState.HAS_EDITOR.set(!files.isEmpty());
        if (!files.isEmpty() && !files.getFirst().equals(front)) {
            front = files.getFirst();
            FilesView.select(front);
        }
        if (!scenario.equals(before) && Jobs.isWindowOpen()) {
            WindowState.SCENARIO.set(scenario.orElse(null));
            News.SCENARIO.send();

            Parts.shell()
                    .setText(scenario.map(file -> file.getFileName() + " - ").orElse("") + "SyncLab");
        }
    }
}
