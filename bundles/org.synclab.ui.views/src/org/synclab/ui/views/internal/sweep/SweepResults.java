package org.synclab.ui.views.internal.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.synclab.charts.LineChart;
import org.synclab.lab.SweepResult;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.PictureView;
import org.synclab.ui.views.widgets.RowTable;
import org.synclab.ui.views.widgets.Rows;
import org.synclab.ui.views.widgets.Saving;

/** A sweep's chart above its table, for the figure that the user chooses. */
final class SweepResults {
    private final Pages pages;
    private final Combo figures;
    private final Button logarithmic;
    private final PictureView chart;
    private final RowTable table;
    private final Latest worker;
    private @Nullable SweepResult result;
    private List<String> names = List.of();

    SweepResults(Pages pages) {
        this.pages = pages;
        worker = new Latest(pages);
        Composite bar = new Composite(pages.content(), SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).margins(8, 2).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        new Label(bar, SWT.NONE).setText("Figure");
        figures = new Combo(bar, SWT.READ_ONLY);
        figures.addListener(SWT.Selection, event -> refresh());
        logarithmic = WidgetFactory.button(SWT.CHECK)
                .text("Logarithmic")
                .onSelect(event -> refresh())
                .create(bar);
        GridDataFactory.swtDefaults().grab(true, false).applyTo(logarithmic);
        SashForm halves = new SashForm(pages.content(), SWT.VERTICAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
        chart = new PictureView(halves);
        table = new RowTable(halves);
        halves.setWeights(7, 3);
        Actions.menuButton(bar, "Export", "Save the chart, or every run's figures", menu -> {
            Saving.addPictureActions(menu, chart::export);
            menu.add(Actions.push("Export as CSV…", this::exportCsv));
        });
        clear();
    }

    /** An earlier sweep's chart would pass for that of the values above it. */
    void clear() {
        result = null;
        pages.showNotice(
                "A sweep runs the scenario for every combination of the values above, with several seeds each,\nand charts the mean, the spread and what theory predicts.");
    }

    void show(SweepResult next) {
        String chosen = figures.getText();
        result = next;
        names = next.figures();
        figures.setItems(names.stream().map(next::label).toArray(String[]::new));
        figures.select(Math.max(0, figures.indexOf(chosen)));
        figures.requestLayout();
        if (names.isEmpty()) {
            pages.showNotice("No run was finished.");
        } else {
            refresh();
        }
    }

    private void refresh() {
        SweepResult shown = result;
        if (shown == null) {
            return;
        }
        String figure = names.get(figures.getSelectionIndex());
        worker.submit(() -> Map.entry(shown.chart(figure), shown.table(figure)), made -> {
            logarithmic.setEnabled(made.getKey() instanceof LineChart);
            chart.show(
                    made.getKey() instanceof LineChart lines
                            ? lines.withLogarithmic(logarithmic.getSelection())
                            : made.getKey());
            List<List<String>> rows = made.getValue();
            table.show(new Rows(
                    rows.getFirst(),
                    rows.size() - 1,
                    row -> Rows.plain(rows.get(row + 1).toArray())));
            pages.showContent();
        });
    }

    private void exportCsv() {
        SweepResult shown = result;
        if (shown != null) {
            Saving.export(pages.getShell(), shown.title() + " sweep", ".csv", file -> {
                shown.writeCsv(file);
                return Optional.empty();
            });
        }
    }
}
