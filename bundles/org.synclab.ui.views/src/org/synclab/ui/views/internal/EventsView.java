package org.synclab.ui.views.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.synclab.charts.Exports;
import org.synclab.charts.RunCharts;
import org.synclab.trace.Causality;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.RowTable;
import org.synclab.ui.views.widgets.Rows;
import org.synclab.ui.views.widgets.Saving;

/** The events as a table. */
public final class EventsView extends RunView {
    /** Created by the workbench. */
    public EventsView() {
        super("Run or check a scenario to list its events here, one a line.");
    }

    @Override
    protected Content create(Pages pages) {
        RowTable table = filling(new RowTable(pages.content()));
        table.onSelect(runs()::select);
        MenuManager menu = Actions.contextMenu(table.table(), items -> {
            items.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
            items.add(new Separator());
            table.addCopyAction(items);
            items.add(Actions.push(
                    "Export as CSV…",
                    () -> runs().trace()
                            .ifPresent(trace -> Saving.export(
                                    pages.getShell(),
                                    trace.origin().title() + " events",
                                    ".csv",
                                    file -> Exports.write(trace, file)))));
        });
        getSite().registerContextMenu(menu, null);
        Latest worker = new Latest(pages);
        PerTrace<Rows> rows = new PerTrace<>(EventsView::rows);
        return (trace, selection) -> worker.submit(() -> rows.of(trace), whileCurrent(next -> {
            table.showIfNew(next);
            table.select(runs().selection());
            pages.showContent();
        }));
    }

    private static Rows rows(Trace trace) {
        Causality causality = new Causality(trace);
        Events events = trace.events();
        List<String> headers = List.of(
                "No.",
                StringUtils.capitalize(RunCharts.timeUnit(trace.origin())),
                "What happens",
                "Lamport",
                trace.origin().background().code().isEmpty()
                        ? "Line"
                        : "Line of " + trace.origin().background().code());
        boolean hasLines = IntStream.range(0, events.size()).anyMatch(event -> events.line(event) > 0);
        int columns = hasLines ? headers.size() : headers.size() - 1;
        return new Rows(
                headers.subList(0, columns),
                events.size(),
                event -> Rows.marked(
                                events.kind(event) == EventKind.VIOLATION,
                                event,
                                events.time(event),
                                trace.describe(event),
                                events.kind(event).isCausal() ? causality.lamport(event) : "",
                                events.line(event) > 0 ? events.line(event) : "")
                        .subList(0, columns));
    }
}
