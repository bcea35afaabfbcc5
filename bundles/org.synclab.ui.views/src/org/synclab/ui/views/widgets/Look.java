package org.synclab.ui.views.widgets;

import java.util.stream.Stream;
import org.eclipse.e4.ui.css.swt.theme.ITheme;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.PlatformUI;
import org.synclab.charts.Theme;
import org.synclab.ui.views.WindowState;

/** Whether the window is dark, and how large it draws. Controls that paint themselves hear of each change. */
public final class Look {
    /** The id of the platform's dark theme. */
    public static final String DARK_THEME = "org.eclipse.e4.ui.css.theme.e4_dark";

    /** A control with this key set is left alone by the style sheet. */
    public static final String UNSTYLED = "org.eclipse.e4.ui.css.disabled";

    /** An event type beyond SWT's own. */
    private static final int CHANGED = 1000;

    private Look() {}

    /** Whether the theme is the dark one. */
    public static boolean isDark() {
        ITheme active = PlatformUI.getWorkbench().getService(IThemeEngine.class).getActiveTheme();
        return active != null && active.getId().equals(DARK_THEME);
    }

    /** The colours for pictures. */
    public static Theme theme() {
        return isDark() ? Theme.DARK : Theme.LIGHT;
    }

    /** How many times larger than usual everything is drawn. */
    public static double scale() {
        return WindowState.SCALE.get(Double.class).orElse(1.0);
    }

    /** Calls the listener after each change of theme or scale. */
    public static void onChange(Control control, Runnable listener) {
        control.addListener(CHANGED, event -> listener.run());
    }

    /** Paints the control now and after each change, in place of the theme's style sheet. */
    public static void paint(Control control, Runnable painter) {
        control.setData(UNSTYLED, true);
        control.setData(Look.class.getName(), true);
        onChange(control, painter);
        painter.run();
    }

    /** Whether the control was given to {@link #paint}. */
    public static boolean paintsItself(Control control) {
        return control.getData(Look.class.getName()) != null;
    }

    /** Tells all that is in a control of a change, and then the control, whose size may follow from theirs. */
    public static void announce(Control control) {
        if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(Look::announce);
        }
        control.notifyListeners(CHANGED, new Event());
    }

    /** One of a theme's colours for SWT. */
    public static Color color(int argb) {
        return new Color(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF);
    }

    /** A label's text, in which an ampersand would otherwise mark a mnemonic. */
    public static String plain(String text) {
        return LegacyActionTools.escapeMnemonics(text);
    }
}
