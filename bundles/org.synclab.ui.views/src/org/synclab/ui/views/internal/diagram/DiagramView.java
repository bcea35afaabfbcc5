package org.synclab.ui.views.internal.diagram;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.synclab.trace.Event;
import org.synclab.ui.views.Hub;
import org.synclab.ui.views.internal.HubView;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Pages;

/** The space-time diagram of the current run, under its verdict. */
public final class DiagramView extends HubView {
    /** Created by the workbench. */
    public DiagramView() {
        super(
                "Run or check a scenario to see its diagram here:\na line for each site or process, and an arrow for each message or tuple.");
    }

    @Override
    protected boolean follows(Hub.Change change) {
        return super.follows(change) || change == Hub.Change.MOVES;
    }

    @Override
    protected Content create(Pages pages) {
        Banner banner = new Banner(pages.content());
        GridDataFactory.fillDefaults().grab(true, false).applyTo(banner);
        DiagramCanvas canvas = filling(new DiagramCanvas(pages.content()));
        Presenter presenter = new Presenter(canvas, banner);
        FindBar find = new FindBar(pages.content(), presenter, canvas);
        new Gestures(canvas, find::open);
        Controls controls = new Controls(presenter, canvas);
        controls.fillToolBar(getViewSite().getActionBars().getToolBarManager(), find::open);
        getSite().registerContextMenu(Actions.contextMenu(canvas, controls::fillMenu), null);
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = Hub.get()
                        .trace()
                        .filter(trace -> Hub.get().selection() != Event.NONE)
                        .map(trace -> trace.describe(Hub.get().selection()))
                        .orElse("Space-time diagram")));
        return (trace, selection) -> {
            presenter.refresh();
            pages.showContent();
        };
    }
}
