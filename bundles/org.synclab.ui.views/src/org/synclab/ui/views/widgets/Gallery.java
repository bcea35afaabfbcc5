package org.synclab.ui.views.widgets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.synclab.charts.Picture;

/** Charts in a grid: as many as fit, beginning with the one chosen from a list. */
public final class Gallery extends Composite {
    private static final int MIN_WIDTH = 330;
    private static final int MIN_HEIGHT = 210;

    private final Combo choice;
    private final Composite grid;
    private final List<PictureView> cells = new ArrayList<>();
    private List<Picture> pictures = List.of();

    /** An empty gallery. */
    public Gallery(Composite parent) {
        super(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 2).applyTo(this);
        choice = new Combo(this, SWT.READ_ONLY);
        choice.setToolTipText("Choose a chart. Double-click the view's tab to see them all.");
        choice.addListener(SWT.Selection, event -> arrange());
        GridDataFactory.fillDefaults().grab(true, false).applyTo(choice);
        Actions.menuButton(
                this,
                "Export",
                "Save the chosen chart as a file",
                menu -> Saving.addPictureActions(menu, this::exportChosen));
        grid = new Composite(this, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).span(2, 1).applyTo(grid);
        grid.addListener(SWT.Resize, event -> arrange());
        Look.onChange(this, this::arrange);
    }

    /** Shows these, and keeps the choice if one has the same title. */
    public void show(List<Picture> next) {
        String[] titles = next.stream().map(Picture::title).toArray(String[]::new);
        if (!Arrays.equals(titles, choice.getItems())) {
            String chosen = choice.getText();
            choice.setItems(titles);
            choice.select(Math.max(0, choice.indexOf(chosen)));
        }
        pictures = next;
        arrange();
    }

    private void exportChosen(String ending) {
        if (!cells.isEmpty()) {
            cells.getFirst().export(ending);
        }
    }

    private void arrange() {
        Rectangle area = grid.getClientArea();
        double scale = Look.scale();
        int mostColumns = Math.max(1, (int) (area.width / scale / MIN_WIDTH));
        int count = Math.min(pictures.size(), mostColumns * Math.max(1, (int) (area.height / scale / MIN_HEIGHT)));
        while (cells.size() > count) {
            cells.removeLast().dispose();
        }
        int rows = Math.ceilDiv(count, mostColumns);
        for (int i = 0; i < count; i++) {
            int columns = Math.ceilDiv(count, rows);
            if (i == cells.size()) {
                cells.add(new PictureView(grid));
            }
            int width = Math.ceilDiv(area.width, Math.min(columns, count - i / columns * columns));
            int height = Math.ceilDiv(area.height, rows);
            cells.get(i).setBounds(i % columns * width, i / columns * height, width, height);
            cells.get(i).setTitled(count > 1);
            cells.get(i).show(pictures.get((choice.getSelectionIndex() + i) % pictures.size()));
        }
    }
}
