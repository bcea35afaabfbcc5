package org.synclab.ui.views.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.synclab.charts.Theme;
import org.synclab.charts.Verdict;

/** A virtual table. Native tables take seconds to hold a million rows even so, which is why it turns pages. */
public final class RowTable extends Composite {
    private static final int PAGE = 2000;
    private static final int FIRST_SIZE = 100;
    private static final int MEASURED_ROWS = 40;
    private static final int MAX_COLUMN_CHARACTERS = 70;
    private static final int MAX_CELL_CHARACTERS = 1000;

    private final Table table;
    private final Composite pager;
    private final Label range;
    private final Button earlier;
    private final Button later;
    private final List<TableItem> askedFor = new ArrayList<>();
    private Rows rows = Rows.of(List.of(), List.of());
    private int first;
    private boolean takingFocus;
    private boolean resizing;

    /** An empty table. */
    public RowTable(Composite parent) {
        this(parent, SWT.SINGLE);
    }

    /** The same with {@code SWT.MULTI}, to let the user select several rows. */
    public RowTable(Composite parent, int selecting) {
        super(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
        table = new Table(this, SWT.VIRTUAL | SWT.FULL_SELECTION | selecting);
        table.setHeaderVisible(true);
        // GTK complains of scroll bars that have no room, as before the first layout.
        table.setSize(FIRST_SIZE, FIRST_SIZE);
        table.addListener(SWT.SetData, event -> {
            if (resizing) {
                askedFor.add((TableItem) event.item);
            }
            // GTK also asks for rows that it is just removing.
            if (event.index >= 0 && first + event.index < rows.count()) {
                fill((TableItem) event.item, first + event.index);
            }
        });
        table.addListener(SWT.KeyDown, event -> {
            if (event.stateMask == SWT.MOD1 && event.keyCode == 'c') {
                copy();
            }
        });
        GridDataFactory.fillDefaults().grab(true, true).hint(50, 50).applyTo(table);
        pager = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 2).applyTo(pager);
        GridDataFactory.fillDefaults().exclude(true).applyTo(pager);
        range = new Label(pager, SWT.NONE);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(range);
        earlier = Actions.button(pager, "Earlier", () -> turnTo(first - PAGE));
        later = Actions.button(pager, "Later", () -> turnTo(first + PAGE));
        Actions.contextMenu(table, this::addCopyAction);
        Look.onChange(this, () -> show(rows));
    }

    /** The native table, for a menu. */
    public Table table() {
        return table;
    }

    /** Adds the action that copies the page to the clipboard. */
    public void addCopyAction(IMenuManager menu) {
        menu.add(Actions.push("Copy Table", this::copy));
    }

    /** Reports the row that the user picks. */
    public void onSelect(IntConsumer listener) {
        table.addListener(SWT.Selection, event -> {
            if (selection() >= 0 && !takingFocus) {
                listener.accept(selection());
            }
        });
    }

    /** GTK selects the first row of a table that gets the focus, which would move all views to another moment. */
    @Override
    public boolean setFocus() {
        boolean unselected = selection() < 0;
        takingFocus = true;
        getDisplay().asyncExec(() -> takingFocus = false);
        boolean focused = super.setFocus();
        if (unselected) {
            table.deselectAll();
        }
        return focused;
    }

    /** Shows other rows, on the same page if there still is one. */
    public void show(Rows next) {
        table.setFont(getFont());
        if (!next.headers().equals(rows.headers())) {
            resize(0);
            Stream.of(table.getColumns()).forEach(TableColumn::dispose);
            next.headers().forEach(header -> new TableColumn(table, SWT.NONE).setText(Look.plain(header)));
        }
        rows = next;
        turnTo(first < rows.count() ? first : 0);
    }

    /** Shows the rows unless they are the very ones shown. */
    public void showIfNew(Rows next) {
        if (next != rows) {
            show(next);
        }
    }

    /** The selected row, or -1. */
    public int selection() {
        return table.getSelectionIndex() < 0 ? -1 : first + table.getSelectionIndex();
    }

    /** The selected rows, from the top. */
    public int[] selections() {
        return IntStream.of(table.getSelectionIndices())
                .map(row -> first + row)
                .sorted()
                .toArray();
    }

    /** Selects and reveals a row, or none if it is negative. */
    public void select(int row) {
        if (row < 0 || row >= rows.count()) {
            table.deselectAll();
            return;
        }
        if (row < first || row >= first + PAGE) {
            turnTo(row / PAGE * PAGE);
        }
        if (table.getSelectionIndex() != row - first) {
            table.setSelection(row - first);
        }
    }

    /** Brings a row into view without selecting it, which would hide its marks. */
    public void reveal(int row) {
        if (row >= 0 && row < rows.count()) {
            select(row);
            table.deselectAll();
        }
    }

    private void turnTo(int row) {
        int count = Math.min(PAGE, rows.count() - row);
        if (row != first) {
            table.deselectAll();
            table.setTopIndex(0);
        }
        first = row;
        resize(count);
        table.clearAll();
        fitColumns(count);
        range.setText("Rows " + Verdict.number(first + 1) + " to " + Verdict.number(first + count) + " of "
                + Verdict.number(rows.count()));
        earlier.setEnabled(first > 0);
        later.setEnabled(first + PAGE < rows.count());
        pager.setVisible(rows.count() > PAGE);
        ((GridData) pager.getLayoutData()).exclude = rows.count() <= PAGE;
        layout();
    }

    /** SWT never disposes of the items that it makes for rows being removed, and a change of theme would crash on them. */
    private void resize(int count) {
        resizing = true;
        table.setItemCount(count);
        resizing = false;
        askedFor.stream()
                .filter(item -> !item.isDisposed() && table.indexOf(item) < 0)
                .forEach(TableItem::dispose);
        askedFor.clear();
    }

    private void fitColumns(int count) {
        int samples = Math.min(count, MEASURED_ROWS);
        List<List<Rows.Cell>> sample = IntStream.range(0, samples)
                .mapToObj(i -> rows.row().apply(first + i * (count - 1) / Math.max(1, samples - 1)))
                .toList();
        GC gc = new GC(table);
        try {
            int em = gc.textExtent("m").x;
            for (int column = 0; column < table.getColumnCount(); column++) {
                int width = gc.textExtent(rows.headers().get(column)).x * 11 / 10;
                int most = column == table.getColumnCount() - 1 ? MAX_CELL_CHARACTERS : MAX_COLUMN_CHARACTERS;
                for (List<Rows.Cell> cells : sample) {
                    width = Math.max(width, gc.textExtent(text(cells.get(column), most)).x);
                }
                table.getColumn(column).setWidth(width + em * 3 / 2);
            }
        } finally {
            gc.dispose();
        }
    }

    private void fill(TableItem item, int row) {
        List<Rows.Cell> cells = rows.row().apply(row);
        Theme theme = Look.theme();
        for (int column = 0; column < cells.size(); column++) {
            item.setText(column, text(cells.get(column), MAX_CELL_CHARACTERS));
            item.setBackground(
                    column, cells.get(column).isMarked() ? Look.color(theme.tint(theme.waiting(), 0.3)) : null);
        }
    }

    private static String text(Rows.Cell cell, int most) {
        return StringUtils.abbreviate(cell.text(), "…", most).replace('\n', ' ');
    }

    private void copy() {
        String text = Stream.concat(
                        Stream.of(rows.headers()),
                        IntStream.range(first, first + table.getItemCount())
                                .mapToObj(row -> rows.row().apply(row).stream()
                                        .map(Rows.Cell::text)
                                        .toList()))
                .map(cells -> String.join("\t", cells))
                .collect(Collectors.joining("\n", "", "\n"));
        Actions.copy(text);
    }
}
