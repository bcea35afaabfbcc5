package org.synclab.ui.views.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.synclab.charts.SpaceState;
import org.synclab.trace.Event;
import org.synclab.trace.Fielded;
import org.synclab.trace.Trace;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.RowTable;
import org.synclab.ui.views.widgets.Rows;

/** The tuples, and who waits for one, at the selected event. */
public final class TupleSpaceView extends RunView {
    private static final String INDENT = "    ";

    private List<Event> shownWaits = List.of();

    /** Created by the workbench. */
    public TupleSpaceView() {
        super("Run a Linda program to see its tuples here, and who waits for one.");
    }

    private record Tables(Rows tuples, List<Event> waits) {}

    @Override
    protected Content create(Pages pages) {
        MomentLabel moment = new MomentLabel(pages.content());
        SashForm halves = filling(new SashForm(pages.content(), SWT.HORIZONTAL));
        Pages tuplePages = new Pages(halves);
        Pages waiterPages = new Pages(halves);
        halves.setWeights(2, 3);
        RowTable tuples = filling(new RowTable(tuplePages.content()));
        RowTable waiters = filling(new RowTable(waiterPages.content()));
        waiters.table().addListener(SWT.DefaultSelection, event -> {
            if (waiters.selection() >= 0) {
                runs().select(shownWaits.get(waiters.selection()).index());
            }
        });
        Latest worker = new Latest(pages);
        return (trace, selection) ->
                worker.submit(() -> tables(trace, MomentLabel.event(trace, selection)), whileCurrent(tables -> {
                    if (!trace.origin().medium().holdsTuples()) {
                        pages.showNotice(
                                "Only Linda programs have a tuple space. The sites of this run exchange messages.");
                        return;
                    }
                    moment.show(trace, selection);
                    List<Event> waits = tables.waits();
                    shownWaits = waits;
                    show(tuplePages, tuples, tables.tuples(), "The space is empty.");
                    show(
                            waiterPages,
                            waiters,
                            new Rows(
                                    List.of("Waiter", "Waits in", "Line"),
                                    waits.size(),
                                    row -> Rows.plain(
                                            trace.lifelines().get(waits.get(row).lifeline()),
                                            waits.get(row).text(),
                                            waits.get(row).line())),
                            "Nobody waits.");
                    pages.showContent();
                }));
    }

    private static void show(Pages pages, RowTable table, Rows rows, String whenEmpty) {
        table.show(rows);
        if (rows.count() == 0) {
            pages.showNotice(whenEmpty);
        } else {
            pages.showContent();
        }
    }

    private static String fieldsOf(String tuple) {
        return tuple.substring(0, tuple.lastIndexOf(')') + 1);
    }

    /**
     * Where there are several spaces, each has its list under its name. The tuple that the event put, took or read comes
     * first in its list, also if none is left. The longest waiter comes first.
     */
    private static Tables tables(Trace trace, int event) {
        SpaceState state = SpaceState.after(trace, trace.origin().medium().holdsTuples() ? event : Event.NONE);
        List<List<Rows.Cell>> rows = new ArrayList<>();
        List<String> spaces = trace.spaces();
        String change = event == Event.NONE
                ? ""
                : switch (trace.events().kind(event)) {
                    case OUT -> " (+1)";
                    case IN -> " (−1)";
                    case READ -> " (read)";
                    default -> "";
                };
        String changed = change.isEmpty() ? "" : trace.events().text(event);
        for (int lifeline = 0; lifeline < spaces.size(); lifeline++) {
            String space = spaces.get(lifeline);
            Map<String, Integer> tuples = state.tuplesOf(space);
            String indent = spaces.size() > 1 ? INDENT : "";
            if (spaces.size() > 1) {
                int total = tuples.values().stream().mapToInt(Integer::intValue).sum();
                rows.add(Rows.plain(trace.lifelines().get(lifeline), total == 0 ? "empty" : total + " in all"));
            }
            if (!changed.isEmpty() && Fielded.spaceIn(changed).equals(space)) {
                rows.add(Rows.marked(true, indent + fieldsOf(changed), tuples.getOrDefault(changed, 0) + change));
            }
            tuples.forEach((tuple, count) -> {
                if (!tuple.equals(changed)) {
                    rows.add(Rows.plain(indent + fieldsOf(tuple), count));
                }
            });
        }
        List<Event> waits = state.processes().stream()
                .flatMap(process -> Optional.ofNullable(process.waitsIn()).stream())
                .sorted(Comparator.comparingInt(Event::index))
                .toList();
        return new Tables(Rows.of(List.of("Tuple", "Count"), rows), waits);
    }
}
