package org.synclab.ui.views.internal.sweep;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.ListSelectionDialog;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.ui.views.Installed;
import org.synclab.ui.views.widgets.Actions;

/** A field for each param, in which the user lists the values to try. */
final class KnobForm extends Composite {
    private static final int COLUMNS_FROM = 5;

    private final Runnable submit;
    private final Map<String, Text> fields = new LinkedHashMap<>();
    private @Nullable Knobs shown;

    /** Enter in a field submits. */
    KnobForm(Composite parent, Runnable submit) {
        super(parent, SWT.NONE);
        this.submit = submit;
    }

    /** What was typed stays as long as the file does. Another file begins with its own suggestions. */
    void show(Knobs next) {
        if (next.equals(shown)) {
            return;
        }
        Map<String, String> typed = new HashMap<>();
        if (isFor(next.file())) {
            fields.forEach((name, field) -> typed.put(name, field.getText()));
        } else {
            typed.putAll(next.suggested());
        }
        shown = next;
        fields.clear();
        Stream.of(getChildren()).forEach(Control::dispose);
        GridLayoutFactory.fillDefaults()
                .numColumns(next.knobs().size() < COLUMNS_FROM ? 3 : 6)
                .spacing(6, 3)
                .applyTo(this);
        next.knobs().forEach(knob -> add(knob, typed.getOrDefault(knob.name(), "")));
        getParent().getParent().layout(true, true);
    }

    boolean isFor(Path file) {
        return shown != null && shown.file().equals(file);
    }

    /** What to vary, each as {@code N=2..8}. */
    List<String> axes() {
        return fields.entrySet().stream()
                .filter(field -> !field.getValue().getText().isBlank())
                .map(field -> field.getKey() + "=" + field.getValue().getText())
                .toList();
    }

    private void add(Knobs.Knob knob, String typed) {
        Label label = new Label(this, SWT.NONE);
        label.setText(knob.name() + " =");
        label.setFont(getFont());
        Text field = new Text(this, SWT.BORDER);
        field.setFont(getFont());
        field.setText(typed);
        field.setMessage("stays " + knob.value()
                + (knob.example().isEmpty() ? "; list values with commas" : "; try " + knob.example()));
        field.addListener(SWT.DefaultSelection, event -> submit.run());
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(60, SWT.DEFAULT)
                .span(knob.choices().isEmpty() ? 2 : 1, 1)
                .applyTo(field);
        fields.put(knob.name(), field);
        if (!knob.choices().isEmpty()) {
            Actions.button(this, "Choose…", () -> choose(knob, field)).setFont(getFont());
        }
    }

    private void choose(Knobs.Knob knob, Text field) {
        List<String> typed = List.of(field.getText().strip().split("\\s*,\\s*"));
        ListSelectionDialog dialog = ListSelectionDialog.of(knob.choices())
                .labelProvider(LabelProvider.createTextProvider(item ->
                        item instanceof AlgorithmInfo algorithm ? Installed.listed(algorithm.id(), algorithm) : ""))
                .title("Algorithms")
                .message("Which algorithms should be compared?")
                .preselect(knob.choices().stream()
                        .filter(algorithm -> typed.contains(algorithm.id()))
                        .toArray())
                .create(getShell());
        if (dialog.open() == Window.OK) {
            field.setText(Stream.of(dialog.getResult())
                    .map(item -> ((AlgorithmInfo) item).id())
                    .collect(Collectors.joining(", ")));
        }
    }
}
