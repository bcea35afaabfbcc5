package org.synclab.workbench.internal.look;

import java.util.Arrays;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/** Light and dark. */
public final class Themes {
    /** A control with this key set is left alone by the style sheet. */
    static final String UNSTYLED = "org.eclipse.e4.ui.css.disabled";

    private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
    private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";
    private static final Listener ON_SYSTEM_COLOURS = event -> takeSystemColours();

    private Themes() {}

    static boolean isDark() {
        return engine().getActiveTheme().getId().equals(DARK);
    }

    public static void toggle() {
        Display display = Display.getCurrent();
        display.removeListener(SWT.Settings, ON_SYSTEM_COLOURS);
        if (isDark()) {
            display.addListener(SWT.Settings, ON_SYSTEM_COLOURS);
        }
        engine().setTheme(isDark() ? LIGHT : DARK, true);
        Look.refresh();
    }

    /**
     * The light theme leaves many colours to the system. GTK's turn light only a moment after the theme, when the
     * controls have already taken the dark ones, which gives white text on white.
     */
    private static void takeSystemColours() {
        Display display = Display.getCurrent();
        display.removeListener(SWT.Settings, ON_SYSTEM_COLOURS);
        for (Shell shell : display.getShells()) {
            clearColours(shell);
            engine().applyStyles(shell, true);
        }
        Look.refresh();
    }

    private static void clearColours(Control control) {
        if (control.getData(UNSTYLED) == null) {
            // Clearing a colour has an effect only where one is set.
            control.setForeground(Tone.TEXT.color());
            control.setBackground(Tone.PAPER.color());
            control.setForeground(null);
            control.setBackground(null);
        }
        if (control instanceof Composite parent) {
            Arrays.stream(parent.getChildren()).forEach(Themes::clearColours);
        }
    }

    private static IThemeEngine engine() {
        return PlatformUI.getWorkbench().getService(IThemeEngine.class);
    }
}
