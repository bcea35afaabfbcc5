package org.synclab.workbench.internal.app;

import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.synclab.ui.views.ViewIds;
import org.synclab.workbench.internal.shell.Mode;
import org.synclab.workbench.internal.shell.Parts;

/** The first arrangement of each mode. The editor is always on the left. */
@NonNullByDefault({})
public final class Layouts implements IPerspectiveFactory {
    @Override
    public void createInitialLayout(IPageLayout layout) {
        Mode mode = Mode.of(layout.getDescriptor());
        if (mode == Mode.EDIT) {
            fill(
                    layout,
                    layout.createFolder("source", IPageLayout.RIGHT, 0.68f, layout.getEditorArea()),
                    Parts.BELOW_EDITOR);
            return;
        }
        IFolderLayout main = layout.createFolder("main", IPageLayout.RIGHT, 0.4f, layout.getEditorArea());
        fill(
                layout,
                layout.createFolder("source", IPageLayout.BOTTOM, 0.77f, layout.getEditorArea()),
                Parts.BELOW_EDITOR);
        if (mode == Mode.SWEEP) {
            fill(layout, main, List.of(Parts.SWEEP));
            return;
        }
        if (mode == Mode.EXAMPLES) {
            fill(layout, main, List.of(Parts.WELCOME));
            Parts.TALL.stream().skip(1).forEach(main::addPlaceholder);
            return;
        }
        fill(layout, main, List.of(ViewIds.DIAGRAM));
        main.addPlaceholder(Parts.LAB);
        fill(
                layout,
                layout.createFolder("run", IPageLayout.BOTTOM, 0.59f, "main"),
                List.of(Parts.RESULT, Parts.STEPPER, ViewIds.EVENTS, ViewIds.OUTPUT, ViewIds.HISTORY));
        fill(
                layout,
                layout.createFolder("state", IPageLayout.RIGHT, 0.545f, "run"),
                List.of(ViewIds.CHARTS, ViewIds.VARIABLES, ViewIds.STRUCTURE, ViewIds.TUPLE_SPACE));
    }

    private static void fill(IPageLayout layout, IFolderLayout folder, List<String> views) {
        views.stream().filter(Parts::exists).forEach(view -> {
            folder.addView(view);
            layout.getViewLayout(view).setCloseable(false);
        });
    }
}
