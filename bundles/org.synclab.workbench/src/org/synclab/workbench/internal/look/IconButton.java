package org.synclab.workbench.internal.look;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.synclab.ui.views.widgets.Look;

/** A toolbar's button. It never takes the keyboard, as each has a key and a menu entry. */
public final class IconButton extends FlatButton {
    private static final int ICON = 16;
    private static final int DISABLED_ALPHA = 95;

    private final Rank rank;
    private String icon;

    /** How much a button stands out. */
    public enum Rank {
        /** It is filled. */
        MAIN,
        USUAL,
        /** It gives up its label when everything is enlarged, to leave room for the others. */
        MINOR
    }

    public IconButton(Composite parent, Rank rank, String icon, String label, Runnable action) {
        super(parent, SWT.NO_FOCUS, label, action);
        this.rank = rank;
        this.icon = icon;
        Look.paint(this, () -> {
            setFont(Sizes.font(1, rank == Rank.MAIN ? SWT.BOLD : SWT.NORMAL));
            setBackground(Tone.BAR.color());
        });
    }

    public void change(String otherIcon, String otherLabel) {
        if (!otherLabel.equals(label())) {
            icon = otherIcon;
            setData(otherLabel);
            requestLayout();
            redraw();
        }
    }

    @Override
    public Point computeSize(int width, int height, boolean changed) {
        GC gc = new GC(this);
        Point text = gc.textExtent(label());
        gc.dispose();
        return new Point(
                2 * margin() + Sizes.scaled(ICON) + (showsLabel() ? Sizes.scaled(5) + text.x : 0),
                text.y + Sizes.scaled(12));
    }

    @Override
    protected void paint(GC gc, boolean underPointer) {
        if (underPointer || rank == Rank.MAIN) {
            fill(gc, underPointer ? Tone.RULE : Tone.HIGHLIGHT);
        }
        int side = Sizes.scaled(ICON);
        gc.setAlpha(isEnabled() ? 255 : DISABLED_ALPHA);
        gc.drawImage(Icons.image(icon), margin(), (getSize().y - side) / 2, side, side);
        if (showsLabel()) {
            gc.setForeground(Tone.TEXT.color());
            gc.drawText(label(), margin() + side + Sizes.scaled(5), (getSize().y - gc.textExtent(label()).y) / 2, true);
        }
    }

    private int margin() {
        return Sizes.scaled(rank == Rank.MAIN ? 11 : 8);
    }

    private boolean showsLabel() {
        return rank != Rank.MINOR || !Sizes.isEnlarged();
    }
}
