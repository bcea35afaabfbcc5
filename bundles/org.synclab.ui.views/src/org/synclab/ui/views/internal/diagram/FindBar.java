package org.synclab.ui.views.internal.diagram;

import java.util.BitSet;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.synclab.charts.Verdict;
import org.synclab.ui.views.widgets.Actions;

/** The search field, which opens above the diagram. Enter goes to the next event found, and Shift+Enter to the one before. */
final class FindBar extends Composite {
    private final Presenter presenter;
    private final Control canvas;
    private final Text field;

    FindBar(Composite parent, Presenter presenter, Control canvas) {
        super(parent, SWT.NONE);
        this.presenter = presenter;
        this.canvas = canvas;
        moveAbove(canvas);
        GridLayoutFactory.fillDefaults().numColumns(5).margins(6, 3).applyTo(this);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(this);
        field = new Text(this, SWT.SEARCH);
        field.setMessage("Words of an event, such as: site 2 sends");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
        field.addModifyListener(event -> presenter.search(field.getText()));
        field.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                go((event.stateMask & SWT.SHIFT) == 0);
            } else if (event.character == SWT.ESC) {
                close();
            }
        });
        Label count = new Label(this, SWT.NONE);
        presenter.onShown(() -> {
            if (isVisible()) {
                count.setText(
                        field.getText().isBlank()
                                ? ""
                                : Verdict.number(presenter.found().cardinality()) + " found");
                layout();
            }
        });
        Actions.button(this, "Previous", () -> go(false));
        Actions.button(this, "Next", () -> go(true));
        Actions.button(this, "Close", this::close);
        setOpen(false);
    }

    void open() {
        setOpen(true);
        field.setFocus();
        field.selectAll();
    }

    private void close() {
        field.setText("");
        setOpen(false);
        canvas.setFocus();
    }

    private void setOpen(boolean open) {
        setVisible(open);
        ((GridData) getLayoutData()).exclude = !open;
        getParent().layout();
    }

    private void go(boolean forward) {
        BitSet found = presenter.found();
        int selected = presenter.runs().selection();
        int next = forward ? found.nextSetBit(selected + 1) : found.previousSetBit(Math.max(0, selected) - 1);
        if (!found.isEmpty()) {
            presenter.runs().select(next >= 0 ? next : forward ? found.nextSetBit(0) : found.length() - 1);
        }
    }
}
