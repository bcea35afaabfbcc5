package org.synclab.ui.servers.internal;

import java.util.List;
import java.util.Locale;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.synclab.servers.Measurement;
import org.synclab.servers.Measurement.Replies;

/** A row of figures for each measurement. */
final class ResultTable {
    private static final List<String> FIGURES =
            List.of("Clients", "Mean (ms)", "99 % (ms)", "Per second", "At once", "Workers");

    private final Table table;

    ResultTable(Composite parent) {
        table = new Table(parent, SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        new TableColumn(table, SWT.LEFT).setText("Server");
        FIGURES.forEach(title -> new TableColumn(table, SWT.RIGHT).setText(title));
        new TableColumn(table, SWT.LEFT).setText("Replies");
        fitColumns();
    }

    void clear() {
        table.removeAll();
    }

    void add(Measurement result) {
        Replies replies = result.replies();
        TableItem row = new TableItem(table, SWT.NONE);
        row.setText(new String[] {
            result.model(),
            String.valueOf(result.clients()),
            decimal(replies.meanMs()),
            decimal(replies.p99Ms()),
            decimal(replies.perSecond()),
            result.usage().map(usage -> String.valueOf(usage.atOnce())).orElse(""),
            result.usage().map(usage -> String.valueOf(usage.workers())).orElse(""),
            replies.summary()
        });
        fitColumns();
        table.showItem(row);
    }

    private void fitColumns() {
        for (TableColumn column : table.getColumns()) {
            column.pack();
        }
    }

    private static String decimal(double value) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.1f", value);
    }
}
