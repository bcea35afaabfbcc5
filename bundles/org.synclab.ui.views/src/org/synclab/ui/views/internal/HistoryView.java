package org.synclab.ui.views.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.synclab.charts.Verdict;
import org.synclab.charts.report.Words;
import org.synclab.trace.Trace;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.Standing;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.RowTable;
import org.synclab.ui.views.widgets.Rows;

/** The runs of this sitting, newest first. Picking one brings it back into all views. */
public final class HistoryView extends RunView {
    private List<HistoryEntry> shown = List.of();

    /** Created by the workbench. */
    public HistoryView() {
        super("Each run is kept here, so that you can go back to it or compare it with another.");
    }

    @Override
    protected boolean follows(RunService.Change change) {
        return change == RunService.Change.HISTORY;
    }

    @Override
    protected void show(Optional<Standing> standing) {
        // Each row names its own scenario.
    }

    @Override
    protected Content create(Pages pages) {
        RunService runs = runs();
        RowTable table = filling(new RowTable(pages.content(), SWT.MULTI));
        table.onSelect(row -> {
            if (table.selections().length == 1) {
                runs.show(shown.get(row));
            }
        });
        Composite buttons = new Composite(pages.content(), SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 3).applyTo(buttons);
        Button compare = Actions.button(buttons, "Compare…", () -> compare(table));
        compare.setToolTipText(
                "Set two runs side by side. Select the second with " + (Util.isMac() ? "⌘" : "Ctrl") + " held down.");
        Runnable forget = () -> runs.run().ifPresent(runs::forget);
        Actions.button(buttons, "Remove", forget).setToolTipText("Take the selected run out of the history");
        table.table().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.DEL) {
                forget.run();
            }
        });
        return (trace, selection) -> {
            shown = runs.history().reversed();
            table.show(Rows.of(
                    List.of("Run", "Ending", "Scenario", "Figures", "How"),
                    shown.stream().map(HistoryView::cells).toList()));
            table.select(runs.run().map(shown::indexOf).orElse(-1));
            compare.setEnabled(shown.size() > 1);
            pages.showContent();
        };
    }

    /** With one run selected, its neighbour is the other. */
    private void compare(RowTable table) {
        int[] rows = table.selections();
        int newer = Math.clamp(rows.length > 1 ? rows[0] : table.selection(), 0, shown.size() - 2);
        new CompareDialog(table.getShell(), shown, rows.length > 1 ? rows[rows.length - 1] : newer + 1, newer).open();
    }

    private static List<Rows.Cell> cells(HistoryEntry run) {
        Trace trace = run.trace();
        String figures = trace.ending().figures().entrySet().stream()
                .limit(2)
                .map(figure -> Words.figure(figure.getKey()) + " " + Verdict.number(figure.getValue()))
                .collect(Collectors.joining(", "));
        return Rows.plain(
                run.number(),
                Verdict.of(trace).headline(),
                trace.origin().file(),
                figures,
                Verdict.circumstances(trace.origin()));
    }
}
