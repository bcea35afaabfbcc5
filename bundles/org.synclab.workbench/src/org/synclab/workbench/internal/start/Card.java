package org.synclab.workbench.internal.start;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Composite;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.look.FlatButton;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Tone;

/** A large button with a title, and perhaps a sentence below it. */
final class Card extends FlatButton {
    private final String sentence;
    private boolean chosen;

    Card(Composite parent, String title, String sentence, Runnable action) {
        super(parent, SWT.NONE, title, action);
        this.sentence = sentence;
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        Look.paint(this, () -> setBackground(Tone.PAPER.color()));
    }

    /** Fills the card, to show that it is the chosen one of several. */
    void setChosen(boolean isChosen) {
        chosen = isChosen;
        redraw();
    }

    @Override
    public Point computeSize(int width, int height, boolean changed) {
        TextLayout layout = typeset(width);
        try {
            return new Point(
                    width == SWT.DEFAULT ? layout.getBounds().width + 2 * padding().x + 1 : width,
                    layout.getBounds().height + 2 * padding().y);
        } finally {
            layout.dispose();
        }
    }

    @Override
    protected void paint(GC gc, boolean underPointer) {
        fill(gc, chosen ? Tone.LINK : underPointer ? Tone.HIGHLIGHT : Tone.PANEL);
        TextLayout layout = typeset(getSize().x);
        layout.draw(gc, padding().x, padding().y);
        layout.dispose();
    }

    private Point padding() {
        return new Point(Sizes.scaled(12), Sizes.scaled(sentence.isEmpty() ? 6 : 9));
    }

    private String text() {
        return sentence.isEmpty() ? label() : label() + "\n" + sentence;
    }

    private TextLayout typeset(int width) {
        TextLayout layout = new TextLayout(getDisplay());
        layout.setText(text());
        layout.setSpacing(Sizes.scaled(2));
        layout.setWidth(width == SWT.DEFAULT ? -1 : Math.max(1, width - 2 * padding().x));
        layout.setFont(Sizes.font(0.95, SWT.NORMAL));
        layout.setStyle(new TextStyle(null, Tone.FAINT.color(), null), 0, text().length());
        layout.setStyle(
                new TextStyle(Sizes.font(1, SWT.BOLD), (chosen ? Tone.PAPER : Tone.LINK).color(), null),
                0,
                label().length() - 1);
        return layout;
    }
}
