package org.synclab.ui.views.internal.diagram;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.synclab.charts.Exports;
import org.synclab.charts.Extract;
import org.synclab.charts.Format;
import org.synclab.trace.Event;
import org.synclab.ui.views.widgets.Saving;

/** Asks which steps to export, and as what. It proposes those up to the selected event. */
final class ExportDialog extends Dialog {
    private static final List<Format> FORMATS =
            Stream.of(Format.values()).filter(Format::takesParts).toList();

    /** A slide is built up by exporting again and again in one format. */
    private static Format format = Format.SVG;

    private final Extract whole;
    private int first;
    private int last;

    ExportDialog(Shell parent, Extract whole, int selection) {
        super(parent);
        this.whole = whole;
        last = selection == Event.NONE
                ? whole.lastStep()
                : whole.trace().events().step(selection);
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Export Steps");
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(4)
                .margins(12, 12)
                .spacing(8, 8)
                .applyTo(area);
        new Label(area, SWT.NONE).setText("&As");
        Combo formats = new Combo(area, SWT.READ_ONLY);
        formats.setItems(FORMATS.stream().map(Format::title).toArray(String[]::new));
        formats.select(FORMATS.indexOf(format));
        formats.addListener(SWT.Selection, event -> format = FORMATS.get(formats.getSelectionIndex()));
        GridDataFactory.fillDefaults().span(3, 1).applyTo(formats);
        spinner(area, "&From step", first, step -> first = step);
        spinner(area, "&to", last, step -> last = step);
        Label note = new Label(area, SWT.NONE);
        note.setText(
                "Step 0 is the start; an event's tooltip names its step.\nThe lifelines and the clock are those of Filter and Show.");
        GridDataFactory.fillDefaults().span(4, 1).applyTo(note);
        return area;
    }

    private void spinner(Composite area, String label, int value, IntConsumer changed) {
        new Label(area, SWT.NONE).setText(label);
        Spinner spinner = new Spinner(area, SWT.BORDER);
        spinner.setValues(value, 0, whole.lastStep(), 0, 1, 10);
        spinner.addModifyListener(event -> {
            changed.accept(Math.clamp(spinner.getSelection(), 0, whole.lastStep()));
            getButton(IDialogConstants.OK_ID).setEnabled(first <= last);
        });
    }

    @Override
    protected void okPressed() {
        Extract extract = whole.steps(first, last);
        Format chosen = format;
        Shell parent = getParentShell();
        super.okPressed();
        Saving.export(
                parent,
                whole.trace().origin().name() + " " + first + " to " + last,
                chosen.ending(),
                file -> Exports.write(extract, chosen, file));
    }
}
