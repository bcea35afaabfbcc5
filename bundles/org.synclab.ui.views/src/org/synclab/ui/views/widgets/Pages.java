package org.synclab.ui.views.widgets;

import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** Shows either its content, or a notice that says why there is none and perhaps offers a way out. */
public final class Pages extends Composite {
    private static final int SLOW_MILLIS = 400;

    private final StackLayout stack = new StackLayout();
    private final Composite content;
    private final Composite notice;
    private final Label message;
    private final Button button;
    private Runnable remedy = () -> {};
    private @Nullable Object awaited;

    /** Begins with the content, which is empty and has a grid layout of one column. */
    public Pages(Composite parent) {
        super(parent, SWT.NONE);
        setLayout(stack);
        content = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(content);
        notice = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(20, 8).spacing(0, 10).applyTo(notice);
        message = new Label(notice, SWT.WRAP | SWT.CENTER);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.END)
                .grab(true, true)
                .hint(100, SWT.DEFAULT)
                .applyTo(message);
        button = Actions.button(notice, "", () -> remedy.run());
        GridDataFactory.fillDefaults()
                .align(SWT.CENTER, SWT.BEGINNING)
                .grab(true, true)
                .applyTo(button);
        showContent();
    }

    /** The parent of the content. */
    public Composite content() {
        return content;
    }

    /** Shows the content. */
    public void showContent() {
        turnTo(content);
    }

    /** Shows a notice. */
    public void showNotice(String text) {
        showNotice(text, "", () -> {});
    }

    /** Shows a notice with a button. */
    public void showNotice(String text, String offer, Runnable accept) {
        message.setText(Look.plain(text));
        button.setText(offer);
        button.setVisible(!offer.isEmpty());
        remedy = accept;
        notice.layout();
        turnTo(notice);
    }

    /** Shows a notice unless something else is shown soon, so that quick work does not flicker. */
    public void showNoticeIfSlow(String text) {
        Object mine = new Object();
        awaited = mine;
        getDisplay().timerExec(SLOW_MILLIS, () -> {
            if (awaited == mine && !isDisposed()) {
                showNotice(text);
            }
        });
    }

    private void turnTo(Control page) {
        awaited = null;
        if (stack.topControl != page) {
            stack.topControl = page;
            layout();
        }
    }
}
