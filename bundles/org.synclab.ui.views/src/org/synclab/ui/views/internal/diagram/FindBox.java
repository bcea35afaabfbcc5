package org.synclab.ui.views.internal.diagram;

import java.util.BitSet;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.ControlContribution;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.synclab.ui.views.Hub;

/** The search field in the diagram's tool bar. Enter goes to the next event found, and Shift+Enter to the one before. */
final class FindBox extends ControlContribution {
    private final Presenter presenter;
    private final DiagramCanvas canvas;
    private @Nullable Text field;
    private @Nullable Label count;

    FindBox(Presenter presenter, DiagramCanvas canvas) {
        super("find");
        this.presenter = presenter;
        this.canvas = canvas;
        presenter.onShown(this::showCount);
    }

    void focus() {
        Text text = field;
        if (text != null) {
            text.setFocus();
            text.selectAll();
        }
    }

    @Override
    @NonNullByDefault({})
    protected Control createControl(Composite parent) {
        Composite box = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 0).applyTo(box);
        Label label = new Label(box, SWT.RIGHT);
        GridDataFactory.swtDefaults().grab(false, true).hint(76, SWT.DEFAULT).applyTo(label);
        Text text = new Text(box, SWT.SEARCH | SWT.ICON_CANCEL);
        text.setMessage("Find events");
        text.setToolTipText("Enter goes to the next event found, and Shift+Enter to the one before");
        GridDataFactory.swtDefaults().grab(false, true).hint(110, SWT.DEFAULT).applyTo(text);
        text.addModifyListener(event -> presenter.search(text.getText()));
        text.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                go((event.stateMask & SWT.SHIFT) == 0);
            } else if (event.character == SWT.ESC) {
                text.setText("");
                canvas.setFocus();
            }
        });
        field = text;
        count = label;
        return box;
    }

    private void go(boolean forward) {
        BitSet found = presenter.found();
        int selected = Hub.get().selection();
        int next = forward ? found.nextSetBit(selected + 1) : found.previousSetBit(Math.max(0, selected) - 1);
        if (!found.isEmpty()) {
            Hub.get().select(next >= 0 ? next : forward ? found.nextSetBit(0) : found.length() - 1);
        }
    }

    private void showCount() {
        Text text = field;
        Label label = count;
        if (text != null && label != null && !text.isDisposed()) {
            label.setText(text.getText().isBlank() ? "" : presenter.found().cardinality() + " found");
        }
    }
}
