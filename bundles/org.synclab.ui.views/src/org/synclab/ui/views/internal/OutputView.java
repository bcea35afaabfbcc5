package org.synclab.ui.views.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.synclab.charts.RunCharts;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.RowTable;
import org.synclab.ui.views.widgets.Rows;

/** What the run printed. The last line printed by the selected event is selected too. */
public final class OutputView extends RunView {
    private int[] shown = new int[0];

    /** Created by the workbench. */
    public OutputView() {
        super("What a run prints appears here.");
    }

    private record Output(int[] events, Rows rows) {}

    @Override
    protected Content create(Pages pages) {
        RowTable table = filling(new RowTable(pages.content()));
        table.onSelect(row -> runs().select(shown[row]));
        Latest worker = new Latest(pages);
        PerTrace<Output> outputs = new PerTrace<>(OutputView::output);
        return (trace, selection) -> worker.submit(() -> outputs.of(trace), whileCurrent(output -> {
            shown = output.events();
            table.showIfNew(output.rows());
            int at = Arrays.binarySearch(shown, runs().selection());
            table.select(at >= 0 ? at : -at - 2);
            if (shown.length == 0) {
                pages.showNotice("This run printed nothing."
                        + (trace.origin().medium().holdsTuples() ? " Try a statement such as: print \"got\", x" : ""));
            } else {
                pages.showContent();
            }
        }));
    }

    private static Output output(Trace trace) {
        Events events = trace.events();
        int[] prints = IntStream.range(0, events.size())
                .filter(event -> events.kind(event) == EventKind.PRINT)
                .toArray();
        List<String> headers = List.of(StringUtils.capitalize(RunCharts.timeUnit(trace.origin())), "Who", "Printed");
        return new Output(
                prints,
                new Rows(
                        headers,
                        prints.length,
                        row -> Rows.plain(
                                events.time(prints[row]),
                                trace.lifelines().get(events.lifeline(prints[row])),
                                events.text(prints[row]))));
    }
}
