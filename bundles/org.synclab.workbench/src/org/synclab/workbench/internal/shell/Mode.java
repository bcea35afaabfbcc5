package org.synclab.workbench.internal.shell;

import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** What stands beside the editor. Each mode is a perspective, whose arrangement the window remembers. */
public enum Mode {
    EDIT("edit", "Edit", "Give the editor the whole window"),
    /** The welcome page, and the other views that need the window's whole height. */
    EXAMPLES("start", "Examples", "Show the examples"),
    RESULTS("results", "Results", "Show the diagram and the last result"),
    SWEEP("sweeps", "Sweep", "Vary the scenario's params, and chart what each value costs");

    private final String perspective;
    private final String label;
    private final String tip;

    Mode(String perspective, String label, String tip) {
        this.perspective = Settings.BUNDLE + "." + perspective;
        this.label = label;
        this.tip = tip;
    }

    public static Mode current() {
        return of(Parts.page().getPerspective());
    }

    public static Mode of(IPerspectiveDescriptor layout) {
        return Stream.of(values())
                .filter(mode -> mode.perspective.equals(layout.getId()))
                .findFirst()
                .orElse(EDIT);
    }

    /** The mode that has the view. */
    static Mode showing(String view) {
        if (Parts.BELOW_EDITOR.contains(view) || view.equals(Parts.LAB) && current() == RESULTS) {
            return current();
        }
        return view.equals(Parts.SWEEP) ? SWEEP : Parts.TALL.contains(view) ? EXAMPLES : RESULTS;
    }

    /** Gives every mode its first arrangement back. */
    public static void resetAll() {
        IWorkbenchPage page = Parts.page();
        Stream.of(page.getOpenPerspectives())
                .filter(layout -> !layout.equals(page.getPerspective()))
                .forEach(layout -> page.closePerspective(layout, false, false));
        page.resetPerspective();
    }

    public String perspective() {
        return perspective;
    }

    public String label() {
        return label;
    }

    public String tip() {
        return tip;
    }

    /** The command that leads here. */
    public String command() {
        return this == EXAMPLES ? "welcome" : "mode." + name().toLowerCase(Locale.ROOT);
    }

    public void enter() {
        if (current() != this) {
            Parts.page()
                    .setPerspective(
                            PlatformUI.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(perspective));
        }
    }
}
