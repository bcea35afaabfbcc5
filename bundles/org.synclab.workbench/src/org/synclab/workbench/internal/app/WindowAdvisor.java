package org.synclab.workbench.internal.app;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.synclab.ui.views.News;

/** The window's frame. The entries of its menus are declared in plugin.xml. */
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
        window.setShowStatusLine(false);
    }

    @Override
    public void postWindowCreate() {
        IWorkbenchWindow window = getWindowConfigurer().getWindow();
        Toolbar.addTo(window);
        window.addPerspectiveListener(new PerspectiveAdapter() {
            @Override
            public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor layout) {
                hideIdeActions(page);
                News.MODE.send();
            }

            @Override
            public void perspectiveChanged(IWorkbenchPage page, IPerspectiveDescriptor layout, String change) {
                if (change.equals(IWorkbenchPage.CHANGE_RESET_COMPLETE)) {
                    hideIdeActions(page);
                }
            }
        });
        Optional.ofNullable(window.getActivePage()).ifPresent(WindowAdvisor::hideIdeActions);
    }

    /** The text editor's bundles bring menus and buttons for the Eclipse IDE, all as action sets. SyncLab has none. */
    private static void hideIdeActions(IWorkbenchPage page) {
        for (IConfigurationElement actionSet :
                Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.actionSets")) {
            page.hideActionSet(actionSet.getAttribute("id"));
        }
    }

    @Override
    public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
        return new ActionBarAdvisor(configurer) {
            @Override
            protected void fillMenuBar(IMenuManager bar) {
                for (String name : List.of("File", "Edit", "Run", "View", "Tools", "Help")) {
                    MenuManager menu = new MenuManager("&" + name, "org.synclab.menu." + name.toLowerCase(Locale.ROOT));
                    menu.add(new GroupMarker("first"));
                    menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
                    menu.add(new Separator("last"));
                    bar.add(menu);
                }
            }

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
