package org.synclab.workbench.internal.look;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleControlAdapter;
import org.eclipse.swt.accessibility.AccessibleControlEvent;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/**
 * A button that draws itself, since native ones do not grow their icons and spacing with the text. Its data is its
 * label.
 */
public abstract class FlatButton extends Canvas {
    private boolean hovered;

    protected FlatButton(Composite parent, int style, String label, Runnable action) {
        super(parent, style | SWT.DOUBLE_BUFFERED);
        setData(label);
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(name -> name.result = label()));
        getAccessible().addAccessibleControlListener(new ButtonRole());
        addListener(SWT.Paint, event -> {
            event.gc.setAntialias(SWT.ON);
            paint(event.gc, hovered && isEnabled());
            if (isFocusControl()) {
                event.gc.setForeground(Tone.TEXT.color());
                event.gc.setLineWidth(2);
                event.gc.drawRoundRectangle(1, 1, getSize().x - 2, getSize().y - 2, corner(), corner());
            }
        });
        addListener(SWT.MouseEnter, event -> hover(true));
        addListener(SWT.MouseExit, event -> hover(false));
        addListener(SWT.MouseUp, event -> {
            if (event.button == 1 && getClientArea().contains(event.x, event.y)) {
                action.run();
            }
        });
        if ((style & SWT.NO_FOCUS) == 0) {
            addListener(SWT.FocusIn, event -> redraw());
            addListener(SWT.FocusOut, event -> redraw());
            addListener(SWT.Traverse, event -> event.doit = event.detail != SWT.TRAVERSE_RETURN);
            addListener(SWT.KeyDown, event -> {
                if (event.character == SWT.CR || event.character == SWT.SPACE) {
                    action.run();
                }
            });
        }
    }

    public final String label() {
        return (String) getData();
    }

    @Override
    public void setEnabled(boolean enabled) {
        if (enabled != getEnabled()) {
            super.setEnabled(enabled);
            hover(false);
        }
    }

    protected abstract void paint(GC gc, boolean underPointer);

    protected final void fill(GC gc, Tone tone) {
        Point size = getSize();
        gc.setBackground(tone.color());
        gc.fillRoundRectangle(1, 1, size.x - 2, size.y - 2, corner(), corner());
    }

    private static int corner() {
        return Sizes.scaled(11);
    }

    private void hover(boolean inside) {
        hovered = inside;
        redraw();
    }

    @NonNullByDefault({})
    private static final class ButtonRole extends AccessibleControlAdapter {
        @Override
        public void getRole(AccessibleControlEvent event) {
            event.detail = ACC.ROLE_PUSHBUTTON;
        }
    }
}
