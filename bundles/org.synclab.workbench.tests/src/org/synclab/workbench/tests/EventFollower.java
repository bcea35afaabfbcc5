package org.synclab.workbench.tests;

import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISelectionService;
import org.eclipse.ui.part.ViewPart;
import org.synclab.ui.views.selection.SelectedEvent;

/** The manual's view of a third party, which uses only what is promised. */
public final class EventFollower extends ViewPart {
    private Label label;

    @Override
    public void createPartControl(Composite parent) {
        label = new Label(parent, SWT.WRAP);
        ISelectionService selections = getSite().getService(ISelectionService.class);
        selections.addSelectionListener(SelectedEvent.SOURCE, (part, selection) -> show(selection));
        show(selections.getSelection(SelectedEvent.SOURCE));
    }

    private void show(ISelection selection) {
        label.setText(
                selection instanceof IStructuredSelection chosen && chosen.getFirstElement() instanceof SelectedEvent at
                        ? at.scenario() + ", line " + at.line() + ": " + at.description()
                        : "No event is selected.");
    }

    @Override
    public void setFocus() {
        label.setFocus();
    }
}
