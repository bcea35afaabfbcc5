package org.synclab.ui.views.internal;

import org.synclab.charts.RunCharts;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.widgets.Gallery;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Pages;

/** The charts of the current run. */
public final class ChartsView extends RunView {
    /** Created by the workbench. */
    public ChartsView() {
        super("Run a scenario to chart its messages and waiting times here.");
    }

    @Override
    protected boolean follows(RunService.Change change) {
        return change == RunService.Change.RUN || change == RunService.Change.TRACE;
    }

    @Override
    protected Content create(Pages pages) {
        Gallery gallery = filling(new Gallery(pages.content()));
        Latest worker = new Latest(pages);
        return (trace, selection) -> worker.submit(() -> RunCharts.of(trace), whileCurrent(charts -> {
            gallery.show(charts);
            if (charts.isEmpty()) {
                pages.showNotice("There is nothing to chart yet: no message was sent, and nobody waited.");
            } else {
                pages.showContent();
            }
        }));
    }
}
