package org.synclab.ui.space.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.synclab.space.Request;
import org.synclab.space.Tuple;

/** The tuples beside the waiters. Equal tuples share a row. */
final class SpaceTables {
    private static final int LONGEST_CELL = 300;

    private final TableViewer tuples;
    private final TableViewer waiters;
    private Map<Tuple, Integer> copies = Map.of();

    SpaceTables(Composite parent, Runnable selectionChanged) {
        SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
        sash.setSashWidth(6);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
        tuples = table(sash);
        column(tuples, "Tuple", 3, Tuple.class, Tuple::toString);
        column(tuples, "Copies", 1, Tuple.class, tuple -> String.valueOf(copies.get(tuple)));
        tuples.addSelectionChangedListener(event -> selectionChanged.run());
        waiters = table(sash);
        column(waiters, "Waiting", 2, Waiter.class, Waiter::operation);
        column(waiters, "Who", 1, Waiter.class, waiter -> waiter.request().caller());
    }

    private static TableViewer table(Composite parent) {
        Composite holder = new Composite(parent, SWT.NONE);
        holder.setLayout(new TableColumnLayout());
        TableViewer viewer = new TableViewer(holder, SWT.BORDER | SWT.FULL_SELECTION | SWT.SINGLE);
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.getTable().setHeaderVisible(true);
        return viewer;
    }

    private static <T> void column(
            TableViewer viewer, String title, int weight, Class<T> rows, Function<T, String> text) {
        TableViewerColumn column = new TableViewerColumn(viewer, SWT.NONE);
        column.getColumn().setText(title);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(
                row -> StringUtils.abbreviate(text.apply(rows.cast(row)), LONGEST_CELL)));
        ((TableColumnLayout) viewer.getTable().getParent().getLayout())
                .setColumnData(column.getColumn(), new ColumnWeightData(weight));
    }

    void show(List<Tuple> stored, List<Request> waiting) {
        Map<Tuple, Integer> counted = new LinkedHashMap<>();
        stored.forEach(tuple -> counted.merge(tuple, 1, Integer::sum));
        copies = counted;
        fill(tuples, List.copyOf(counted.keySet()));
        fill(
                waiters,
                IntStream.range(0, waiting.size())
                        .mapToObj(i -> new Waiter(i, waiting.get(i)))
                        .toList());
    }

    /** Keeps the reader's place and selection. */
    private static void fill(TableViewer viewer, List<?> rows) {
        int top = viewer.getTable().getTopIndex();
        viewer.setInput(rows);
        viewer.getTable().setTopIndex(top);
    }

    Optional<Tuple> selected() {
        return Optional.ofNullable((Tuple) tuples.getStructuredSelection().getFirstElement());
    }

    /** The place tells equal requests apart, as a viewer needs. */
    private record Waiter(int place, Request request) {
        String operation() {
            return (request.operation().takes() ? "in" : "read") + request.template();
        }
    }
}
