package org.synclab.ui.views.internal;

import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.synclab.charts.Picture;
import org.synclab.charts.RunCharts;
import org.synclab.charts.Verdict;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.widgets.Gallery;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Look;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.RowTable;
import org.synclab.ui.views.widgets.Rows;

/** Any two runs side by side: their figures, what was changed between them, and their charts. */
final class CompareDialog extends Dialog {
    private final List<HistoryEntry> runs;
    private final int older;
    private final int newer;

    private record Comparison(Rows rows, List<Picture> charts) {}

    /** Takes at least two runs, newest first, and begins with two of them. */
    CompareDialog(Shell parent, List<HistoryEntry> runs, int older, int newer) {
        super(parent);
        this.runs = runs;
        this.older = older;
        this.newer = newer;
        setShellStyle(SWT.SHELL_TRIM);
        setBlockOnOpen(false);
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Compare Runs");
        Composite area = (Composite) super.createDialogArea(parent);
        Composite choices = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).applyTo(choices);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(choices);

        Combo first = choice(choices, "&Compare", older);
        Combo second = choice(choices, "&with", newer);
        SashForm halves = new SashForm(area, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
        RowTable table = new RowTable(halves);
        Pages charts = new Pages(halves);
        Gallery gallery = RunView.filling(new Gallery(charts.content()));
        Latest worker = new Latest(area);
        Runnable refresh = () -> {
            HistoryEntry one = runs.get(first.getSelectionIndex());
            HistoryEntry other = runs.get(second.getSelectionIndex());
            worker.submit(() -> compare(one, other), comparison -> {
                table.show(comparison.rows());
                gallery.show(comparison.charts());
                if (comparison.charts().isEmpty()) {
                    charts.showNotice("These runs have no chart in common.");
                } else {
                    charts.showContent();
                }
            });
        };
        first.addListener(SWT.Selection, event -> refresh.run());
        second.addListener(SWT.Selection, event -> refresh.run());
        refresh.run();
        applyDialogFont(area);
        return area;
    }

    private static Comparison compare(HistoryEntry one, HistoryEntry other) {
        String first = "Run " + one.number();
        String second = "Run " + other.number();
        return new Comparison(
                RunDifferences.of(first, one.trace(), second, other.trace()),
                RunCharts.compare(first, one.trace(), second, other.trace()));
    }

    private Combo choice(Composite parent, String label, int index) {
        new Label(parent, SWT.NONE).setText(label);
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        runs.forEach(run ->
                combo.add("Run " + run.number() + ": " + Verdict.of(run.trace()).headline() + ", "
                        + run.trace().origin().file()));
        combo.select(index);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(combo);
        return combo;
    }

    @Override
    @NonNullByDefault({})
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CLOSE_LABEL, true);
    }

    @Override
    protected Point getInitialSize() {
        return new Point((int) (1100 * Look.scale()), (int) (660 * Look.scale()));
    }
}
