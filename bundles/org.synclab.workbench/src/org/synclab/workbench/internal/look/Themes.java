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
import org.synclab.ui.views.widgets.Look;

/** Light and dark. */
public final class Themes {
    private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
    private static final Listener ON_SYSTEM_COLOURS = event -> takeSystemColours();

    private Themes() {}

    public static void toggle() {
        Display display = Display.getCurrent();
        display.removeListener(SWT.Settings, ON_SYSTEM_COLOURS);
        if (Look.isDark()) {
            display.addListener(SWT.Settings, ON_SYSTEM_COLOURS);
        }
        engine().setTheme(Look.isDark() ? LIGHT : Look.DARK_THEME, true);
        Sizes.refresh();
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
        Sizes.refresh();
    }

    private static void clearColours(Control control) {
        if (control.getData(Look.UNSTYLED) == null) {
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
