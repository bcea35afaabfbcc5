package org.synclab.workbench.internal.app;

import java.util.Arrays;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.PlatformUI;

/** The editor beside the diagram, with the other views of a run below it. */
@NonNullByDefault({})
public final class ResultsLayout implements IPerspectiveFactory {
    static final String ID = "org.synclab.workbench.results";
    private static final String VIEWS = "org.synclab.ui.views.";

    @Override
    public void createInitialLayout(IPageLayout layout) {
        fill(
                layout.createFolder("main", IPageLayout.RIGHT, 0.36f, layout.getEditorArea()),
                VIEWS + "diagram",
                "org.synclab.ui.space.view",
                "org.synclab.ui.servers.view");
        fill(
                layout.createFolder("source", IPageLayout.BOTTOM, 0.7f, layout.getEditorArea()),
                "org.synclab.ui.editor.problems",
                IPageLayout.ID_OUTLINE);
        fill(
                layout.createFolder("run", IPageLayout.BOTTOM, 0.55f, "main"),
                VIEWS + "events",
                VIEWS + "output",
                VIEWS + "history");
        fill(
                layout.createFolder("state", IPageLayout.RIGHT, 0.5f, "run"),
                VIEWS + "charts",
                VIEWS + "variables",
                VIEWS + "structure",
                VIEWS + "space");
    }

    private static void fill(IFolderLayout folder, String... views) {
        Arrays.stream(views)
                .filter(view -> PlatformUI.getWorkbench().getViewRegistry().find(view) != null)
                .forEach(folder::addView);
    }
}
