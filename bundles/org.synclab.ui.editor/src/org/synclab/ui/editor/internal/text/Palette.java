package org.synclab.ui.editor.internal.text;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/**
 * Colours a group of controls to suit what is behind them. The platform's style sheets are kept off the group, since
 * they leave dark colours behind when the theme goes back to light.
 */
public final class Palette {
    private static final String UNSTYLED = "org.eclipse.e4.ui.css.disabled";

    private final Composite group;
    private final Control behind;
    private @Nullable Color applied;

    /** Keeps the group in step with the background of a plain composite that the theme does colour. */
    public Palette(Composite group, Control behind) {
        this.group = group;
        this.behind = behind;
        group.addPaintListener(paint -> {
            if (!behind.getBackground().equals(applied)) {
                paint.display.asyncExec(this::apply);
            }
        });
    }

    /** Chooses a label's ink, from the next {@link #apply} on. */
    public static void setInk(Label label, Ink ink) {
        label.setData(Ink.class.getName(), ink);
    }

    /** Keeps the style sheets off a control and all that is in it. */
    static void unstyle(Control control) {
        control.setData(UNSTYLED, true);
        if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(Palette::unstyle);
        }
    }

    /** Colours the group, as is needed after controls were added to it. */
    public void apply() {
        if (!group.isDisposed()) {
            applied = behind.getBackground();
            unstyle(group);
            colour(group, behind.getBackground(), Ink.isDark(behind));
        }
    }

    private static void colour(Control control, Color surface, boolean dark) {
        if (control instanceof Button || control instanceof Combo) {
            // These look best in the system's own colours.
            return;
        }
        Ink ink = control.getData(Ink.class.getName()) instanceof Ink chosen ? chosen : Ink.PLAIN;
        Color foreground = ink.on(dark).getForeground();
        if (!surface.equals(control.getBackground()) || !foreground.equals(control.getForeground())) {
            control.setBackground(surface);
            control.setForeground(foreground);
        }
        if (control instanceof Link link) {
            link.setLinkForeground(Ink.KEYWORD.on(dark).getForeground());
        } else if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(child -> colour(child, surface, dark));
        }
    }
}
