package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TableItem;
import org.junit.jupiter.api.Test;
import org.synclab.ui.views.widgets.RowTable;
import org.synclab.ui.views.widgets.Rows;

class RowTableTest {
    /** The theme engine visits every item that is not disposed, and GTK crashes on one that has lost its row. */
    @Test
    void noItemOutlivesItsRow() {
        Shell shell = new Shell(Screen.window());
        try {
            shell.setLayout(new FillLayout());
            RowTable table = new RowTable(shell);
            List<TableItem> made = new ArrayList<>();
            table.table().addListener(SWT.SetData, event -> made.add((TableItem) event.item));
            shell.open();
            Random dice = new Random(1);
            for (int round = 0; round < 60; round++) {
                table.setVisible(dice.nextBoolean());
                table.show(new Rows(
                        Collections.nCopies(1 + dice.nextInt(2), "Title"),
                        dice.nextInt(12),
                        row -> Rows.marked(false, row, row)
                                .subList(0, table.table().getColumnCount())));
                switch (dice.nextInt(4)) {
                    case 0 -> table.select(dice.nextInt(12));
                    case 1 -> table.reveal(dice.nextInt(12));
                    case 2 -> table.setFocus();
                    default -> Screen.await("a paint", () -> true);
                }
            }
            table.show(Rows.of(List.of("Empty"), List.of()));

            assertThat(made).isNotEmpty().allMatch(TableItem::isDisposed);
        } finally {
            shell.dispose();
        }
    }
}
