package org.synclab.ui.editor.internal.text;

import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A scrolling column whose content is as wide as the view, so that its labels wrap. */
public final class Column extends ScrolledComposite {
    private final Composite body;
    private final Palette palette;

    /** An empty column with a grid of that many cells across. */
    public Column(Composite parent, int cells) {
        super(parent, SWT.V_SCROLL);
        body = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(cells)
                .margins(8, 6)
                .spacing(6, 4)
                .applyTo(body);
        palette = new Palette(body);
        setContent(body);
        setExpandHorizontal(true);
        setExpandVertical(true);
        setShowFocusedControl(true);
        getVerticalBar().setIncrement(24);
        addListener(SWT.Resize, event -> reflow());
    }

    /** A label that wraps, and shows an ampersand as it is. */
    public static Label paragraph(Composite parent, String text) {
        Label label = new Label(parent, SWT.WRAP);
        label.setText(LegacyActionTools.escapeMnemonics(text));
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(label);
        return label;
    }

    /** The parent of the content. */
    public Composite body() {
        return body;
    }

    /** Colours the content and fits the scroll bar to it, after that has changed. */
    public void reflow() {
        palette.apply();
        body.layout(true, true);
        setMinHeight(body.computeSize(getClientArea().width, SWT.DEFAULT).y);
    }

    @Override
    public void setFont(@Nullable Font font) {
        super.setFont(font);
        // The children get their new font next.
        getDisplay().asyncExec(() -> {
            if (!isDisposed()) {
                getParent().getParent().layout(true, true);
                reflow();
            }
        });
    }
}
