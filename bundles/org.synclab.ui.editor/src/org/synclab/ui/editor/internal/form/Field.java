package org.synclab.ui.editor.internal.form;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.synclab.language.ScenarioFile;

/** A text box or a drop-down list that shows a part of the scenario, and changes it. */
final class Field {
    private static final int PAUSE_MILLIS = 600;

    private final FormRow row;
    private final Control control;
    private final Function<ScenarioFile, String> reader;
    private final BiFunction<ScenarioFile, String, String> writer;
    private final Runnable afterPause = this::commitUnlessEmpty;

    /** What the scenario last held or was given. The field has a change to commit while its text differs. */
    private String agreed = "";

    private boolean showing;

    /**
     * @param reader gives what the field shows
     * @param writer gives the scenario's text with what was typed
     */
    Field(
            FormRow row,
            Control control,
            Function<ScenarioFile, String> reader,
            BiFunction<ScenarioFile, String, String> writer) {
        this.row = row;
        this.control = control;
        this.reader = reader;
        this.writer = writer;
        control.addListener(SWT.FocusOut, event -> commit());
        control.addListener(SWT.DefaultSelection, event -> commit());
        control.addListener(SWT.Selection, event -> commit());
        control.addListener(SWT.Modify, event -> {
            if (!showing && !text().strip().equals(agreed)) {
                row.noteTyping();
                control.getDisplay().timerExec(PAUSE_MILLIS, afterPause);
            }
        });
        // Scrolling through the form must not change the list under the pointer.
        control.addListener(SWT.MouseWheel, event -> {
            if (control instanceof Combo) {
                event.doit = false;
                row.scroll(-event.count);
            }
        });
    }

    void show(ScenarioFile file) {
        String value = reader.apply(file);
        if (!text().strip().equals(agreed) || value.equals(agreed)) {
            return;
        }
        agreed = value;
        showing = true;
        if (control instanceof Combo combo) {
            if ((combo.getStyle() & SWT.READ_ONLY) != 0 && combo.indexOf(value) < 0 && !value.isEmpty()) {
                combo.add(value);
            }
            combo.deselectAll();
            combo.setText(value);
        } else {
            ((Text) control).setText(value);
            if (control.isFocusControl()) {
                ((Text) control).setSelection(value.length());
            }
        }
        showing = false;
    }

    void commit() {
        if (control.isDisposed() || showing) {
            return;
        }
        String typed = text().strip();
        Optional<String> refusal =
                typed.equals(agreed) ? Optional.empty() : row.change(file -> writer.apply(file, typed));
        if (refusal.isEmpty()) {
            agreed = typed;
        }
        row.refuse(this, refusal);
    }

    /** An empty field is usually about to be filled, and removing its setting meanwhile would move it in the text. */
    private void commitUnlessEmpty() {
        if (!control.isDisposed() && !text().isBlank()) {
            commit();
        }
    }

    private String text() {
        return control instanceof Combo combo ? combo.getText() : ((Text) control).getText();
    }
}
