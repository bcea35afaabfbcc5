package org.synclab.ui.editor.internal.text;

import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.synclab.ui.views.widgets.Look;

/**
 * Colours a group of controls to suit the theme. The platform's style sheets are kept off the group, since
 * they leave dark colours behind when the theme goes back to light.
 */
public final class Palette {

    private static final String APPLIED = Palette.class.getName();

    private final Composite group;

    /** Keeps the group in step with the theme. */
    public Palette(Composite group) {
        this.group = group;
        unstyle(group);
        Look.onChange(group, this::apply);
    }

    /** Chooses a label's ink, from the next {@link #apply} on. */
    public static void setInk(Label label, TextInk ink) {
        label.setData(TextInk.class.getName(), ink);
    }

    /** An ink's colour in the present theme. */
    public static Color colour(TextInk ink) {
        return ink.on(Look.isDark()).getForeground();
    }

    /** Keeps the style sheets off a control and all that is in it. */
    static void unstyle(Control control) {
        control.setData(Look.UNSTYLED, true);
        if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(Palette::unstyle);
        }
    }

    /** Colours the group, as is needed after controls were added to it. */
    public void apply() {
        if (!group.isDisposed()) {
            boolean dark = Look.isDark();
            unstyle(group);
            colour(group, dark ? new Color(0x2F, 0x2F, 0x2F) : new Color(0xFF, 0xFF, 0xFF), dark);
        }
    }

    private static Color raised(boolean dark) {
        return dark ? new Color(0x3C, 0x42, 0x4A) : new Color(0xEE, 0xF0, 0xF2);
    }

    private static void colour(Control control, Color surface, boolean dark) {
        if (control instanceof Composite parent && !(control instanceof Combo)) {
            Stream.of(parent.getChildren()).forEach(child -> colour(child, surface, dark));
        }
        TextInk ink = control.getData(TextInk.class.getName()) instanceof TextInk chosen ? chosen : TextInk.PLAIN;
        Color foreground = ink.on(dark).getForeground();
        // Colouring is slow on GTK, and most controls are as they were.
        if (foreground.equals(control.getData(APPLIED))) {
            return;
        }
        control.setData(APPLIED, foreground);
        if (control instanceof Combo) {
            // A list looks best in the system's own colours.
            control.setBackground(null);
            control.setForeground(null);
            return;
        }
        boolean raised = control instanceof Button && (control.getStyle() & SWT.PUSH) != 0;
        control.setBackground(raised ? raised(dark) : surface);
        control.setForeground(foreground);
        if (control instanceof Link link) {
            link.setLinkForeground(TextInk.KEYWORD.on(dark).getForeground());
        }
    }
}
