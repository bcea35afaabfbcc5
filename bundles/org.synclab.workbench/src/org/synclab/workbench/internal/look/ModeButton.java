package org.synclab.workbench.internal.look;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.synclab.ui.views.News;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.shell.Mode;
import org.synclab.workbench.internal.shell.WindowCommands;

/** One of the toolbar's tabs, underlined while the window is in its mode. */
public final class ModeButton extends FlatButton {
    private final Mode mode;

    public ModeButton(Composite parent, Mode mode) {
        super(parent, SWT.NO_FOCUS, mode.label(), () -> WindowCommands.execute(mode.command()));
        this.mode = mode;
        WindowCommands.attach(this, mode.command(), mode.tip());
        News.MODE.listen(this, this::redraw);
        Look.paint(this, () -> {
            // The hall need not read it, and the toolbar has no room.
            setFont(Sizes.font(1 / Look.scale(), SWT.NORMAL));
            setBackground(Tone.BAR.color());
        });
    }

    @Override
    public Point computeSize(int width, int height, boolean changed) {
        GC gc = new GC(this);
        Point text = gc.textExtent(label());
        gc.dispose();
        return new Point(text.x + 14, text.y + Sizes.scaled(12));
    }

    @Override
    protected void paint(GC gc, boolean underPointer) {
        boolean isOn = Jobs.isWindowOpen() && Mode.current() == mode;
        if (underPointer) {
            fill(gc, Tone.RULE);
        }
        Point size = getSize();
        Point text = gc.textExtent(label());
        gc.setForeground((isOn ? Tone.LINK : Tone.TEXT).color());
        gc.drawText(label(), (size.x - text.x) / 2, (size.y - text.y) / 2, true);
        if (isOn) {
            gc.setBackground(Tone.LINK.color());
            gc.fillRectangle(2, size.y - Sizes.scaled(3), size.x - 4, Sizes.scaled(3));
        }
    }
}
