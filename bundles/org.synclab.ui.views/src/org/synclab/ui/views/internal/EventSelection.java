package org.synclab.ui.views.internal;

import org.eclipse.core.runtime.ListenerList;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Widget;
import org.synclab.trace.Event;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.selection.SelectedEvent;

/** Offers the selected event to the platform's selection service. */
@NonNullByDefault({})
final class EventSelection implements ISelectionProvider {
    private final RunService runs;
    private final ListenerList<ISelectionChangedListener> listeners = new ListenerList<>();
    private ISelection told;

    @NonNullByDefault
    private record Selected(
            int run, String scenario, int index, long time, String lifeline, String description, int line)
            implements SelectedEvent {}

    EventSelection(RunService runs, Widget owner) {
        this.runs = runs;
        told = getSelection();
        runs.listen(owner, change -> {
            if (!told.equals(getSelection())) {
                told = getSelection();
                listeners.forEach(listener -> listener.selectionChanged(new SelectionChangedEvent(this, told)));
            }
        });
    }

    @Override
    public ISelection getSelection() {
        int index = runs.selection();
        if (index == Event.NONE) {
            return StructuredSelection.EMPTY;
        }
        HistoryEntry run = runs.run().orElseThrow();
        Trace trace = run.trace();
        Events events = trace.events();
        return new StructuredSelection(new Selected(
                run.number(),
                trace.origin().file(),
                index,
                events.time(index),
                trace.lifelines().get(events.lifeline(index)),
                trace.describe(index),
                trace.origin().background().code().isEmpty() ? events.line(index) : 0));
    }

    @Override
    public void setSelection(ISelection selection) {
        runs.select(
                selection instanceof IStructuredSelection chosen
                                && chosen.getFirstElement() instanceof SelectedEvent event
                        ? event.index()
                        : Event.NONE);
    }

    @Override
    public void addSelectionChangedListener(ISelectionChangedListener listener) {
        listeners.add(listener);
    }

    @Override
    public void removeSelectionChangedListener(ISelectionChangedListener listener) {
        listeners.remove(listener);
    }
}
