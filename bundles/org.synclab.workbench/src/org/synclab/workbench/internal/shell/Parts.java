package org.synclab.workbench.internal.shell;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.synclab.ui.views.ViewIds;

/** The one window, and its views. Its {@link Mode}s share the editors. */
public final class Parts {

    public static final String WELCOME = Settings.BUNDLE + ".welcome";
    public static final String MANUAL = Settings.BUNDLE + ".manual";
    public static final String LAB = Settings.BUNDLE + ".lab";
    public static final String FILES = Settings.BUNDLE + ".files";
    public static final String RESULT = Settings.BUNDLE + ".result";
    public static final String STEPPER = Settings.BUNDLE + ".stepper";
    public static final String PROBLEMS = "org.synclab.ui.editor.problems";
    public static final String OUTLINE = "org.eclipse.ui.views.ContentOutline";
    public static final String SERVED_SPACE = "org.synclab.ui.space.view";
    public static final String SERVER_MODELS = "org.synclab.ui.servers.view";
    public static final String SWEEP = ViewIds.SWEEP;

    /** The views below the editor, in every mode. */
    public static final List<String> BELOW_EDITOR = List.of(FILES, PROBLEMS, OUTLINE);

    /** The views that need the window's whole height, which they have beside the examples. */
    public static final List<String> TALL = List.of(WELCOME, LAB, MANUAL, SERVED_SPACE, SERVER_MODELS);

    private Parts() {}

    public static IWorkbenchWindow window() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    }

    /** One of the window's services, for code that has no site to ask. */
    public static <T> T service(Class<T> type) {
        return window().getService(type);
    }

    public static IWorkbenchPage page() {
        return window().getActivePage();
    }

    public static Shell shell() {
        return window().getShell();
    }

    /** Whether a view of that id is installed. */
    public static boolean exists(String view) {
        return PlatformUI.getWorkbench().getViewRegistry().find(view) != null;
    }

    /** Whether the view can be seen. */
    public static boolean isInFront(String view) {
        return created(view, IViewPart.class)
                .map(part -> (Control) part.getSite().getService(MPart.class).getWidget())
                .filter(Control::isVisible)
                .isPresent();
    }

    /** The view, if the current layout has it and it has been shown. */
    public static <T> Optional<T> created(String view, Class<T> type) {
        return Optional.ofNullable(page().findViewReference(view))
                .map(reference -> reference.getView(false))
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** Brings the views to the front, in the mode that they belong to, and leaves the keyboard where it is. */
    public static void reveal(String... views) {
        for (String view : views) {
            show(view, IWorkbenchPage.VIEW_VISIBLE).ifPresent(page()::bringToTop);
        }
    }

    /** Brings a view to the front, and gives it the keyboard. */
    public static Optional<IViewPart> activate(String view) {
        return show(view, IWorkbenchPage.VIEW_ACTIVATE);
    }

    private static Optional<IViewPart> show(String view, int mode) {
        Mode.showing(view).enter();
        if (page().isPageZoomed() && !isInFront(view)) {
            Stream.<IWorkbenchPartReference>concat(
                            Stream.of(page().getViewReferences()), Stream.of(page().getEditorReferences()))
                    .filter(part -> page().getPartState(part) == IWorkbenchPage.STATE_MAXIMIZED)
                    .findFirst()
                    .ifPresent(part -> page().setPartState(part, IWorkbenchPage.STATE_RESTORED));
        }
        try {
            return Optional.of(page().showView(view, null, mode));
        } catch (PartInitException e) {
            ILog.get().log(e.getStatus());
            return Optional.empty();
        }
    }
}
