package org.synclab.ui.views.widgets;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.synclab.charts.Theme;

/** Colours that follow the workbench's theme. */
public final class Look {
    private Look() {}

    /** The theme that suits the control's window, which may change at any time. */
    public static Theme theme(Control control) {
        Color background = control.getShell().getBackground();
        return 0.3 * background.getRed() + 0.6 * background.getGreen() + 0.1 * background.getBlue() < 128
                ? Theme.DARK
                : Theme.LIGHT;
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
