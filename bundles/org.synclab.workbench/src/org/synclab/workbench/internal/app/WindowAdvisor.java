package org.synclab.workbench.internal.app;

import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** The window's frame. Its menus and toolbar are declared in plugin.xml. */
@NonNullByDefault({})
final class WindowAdvisor extends WorkbenchWindowAdvisor {
    private static final int LARGEST_WIDTH = 1680;
    private static final int LARGEST_HEIGHT = 1050;

    WindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        super(configurer);
    }

    @Override
    public void preWindowOpen() {
        IWorkbenchWindowConfigurer window = getWindowConfigurer();
        Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
        window.setInitialSize(
                new Point(Math.min(screen.width, LARGEST_WIDTH), Math.min(screen.height, LARGEST_HEIGHT)));
        window.setTitle("SyncLab");
        window.setShowCoolBar(true);
        window.setShowPerspectiveBar(false);
        window.setShowStatusLine(true);
    }

    @Override
    public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
        return new ActionBarAdvisor(configurer) {
            @Override
            protected void makeActions(IWorkbenchWindow window) {
                // Editors and views reach the Edit menu's commands through these actions.
                List.of(
                                ActionFactory.UNDO,
                                ActionFactory.REDO,
                                ActionFactory.CUT,
                                ActionFactory.COPY,
                                ActionFactory.PASTE,
                                ActionFactory.SELECT_ALL,
                                ActionFactory.FIND)
                        .forEach(action -> register(action.create(window)));
            }
        };
    }
}
