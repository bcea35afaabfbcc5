package org.synclab.ui.editor.internal.form;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioFile;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;
import org.synclab.ui.editor.internal.text.Column;
import org.synclab.ui.editor.internal.text.EditorIcons;
import org.synclab.ui.editor.internal.text.Palette;
import org.synclab.ui.editor.internal.text.TextInk;

/** One line of a form: a caption and fields, and below them help or, in its place, what is wrong. */
final class FormRow {
    private static final int WIDTH_STEP = 5;
    private static final int LONG_STEPS = 4;

    private final Form form;
    private final String name;
    private final Composite line;
    private final Label noteMargin;
    private final Composite note;
    private final Label noteIcon;
    private final Label noteText;
    private final List<Field> fields = new ArrayList<>();
    private final Map<Field, String> refusals = new LinkedHashMap<>();
    private Function<Analysis, String> help = analysis -> "";
    private Function<ScenarioFile, Optional<? extends EObject>> about = file -> Optional.empty();

    /** A row that begins at the very left if it has no caption. */
    FormRow(Form form, Composite parent, String caption) {
        this.form = form;
        name = caption;
        if (!caption.isEmpty()) {
            Label label = new Label(parent, SWT.NONE);
            label.setText(caption);
            GridDataFactory.swtDefaults().applyTo(label);
        }
        line = strip(parent, caption.isEmpty() ? 2 : 1);
        noteMargin = new Label(parent, SWT.NONE);
        GridDataFactory.swtDefaults().exclude(true).applyTo(noteMargin);
        note = strip(parent, caption.isEmpty() ? 2 : 1);
        noteIcon = new Label(note, SWT.NONE);
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(noteIcon);
        noteText = Column.paragraph(note, "");
        ((GridLayout) note.getLayout()).numColumns = 2;
        ((GridLayout) note.getLayout()).marginBottom = 6;
    }

    /** Applies a change, and says why if it was refused. */
    Optional<String> change(Function<ScenarioFile, String> change) {
        return form.change(change);
    }

    void noteTyping() {
        form.noteTyping();
    }

    void scroll(int lines) {
        form.scroll(lines);
    }

    FormRow help(Function<Analysis, String> text) {
        help = text;
        return this;
    }

    /** Names the object whose diagnostics this row shows. */
    FormRow about(Function<ScenarioFile, Optional<? extends EObject>> object) {
        about = object;
        return this;
    }

    /** Adds a text box. The hint shows while it is empty, and names it for screen readers. */
    FormRow text(String hint, Function<ScenarioFile, String> reader, BiFunction<ScenarioFile, String, String> writer) {
        Text text = new Text(line, SWT.BORDER);
        text.setMessage(hint);
        return field(text, hint, reader, writer);
    }

    /** Adds a drop-down list, into which anything else can be typed if it is open. */
    FormRow choice(
            List<String> choices,
            boolean open,
            Function<ScenarioFile, String> reader,
            BiFunction<ScenarioFile, String, String> writer) {
        Combo combo = new Combo(line, open ? SWT.DROP_DOWN : SWT.READ_ONLY);
        combo.setItems(choices.toArray(String[]::new));
        return field(combo, "", reader, writer);
    }

    FormRow word(String word) {
        new Label(line, SWT.NONE).setText(word);
        ((GridLayout) line.getLayout()).numColumns++;
        return this;
    }

    /** Adds a button. */
    FormRow button(String label, Function<ScenarioFile, String> change) {
        newButton(change).setText(label);
        return this;
    }

    /** Adds the button that removes the row's object. */
    FormRow removable(String what) {
        Button button = newButton(file ->
                about.apply(file).map(Edits::remove).orElse(file.source().text()));
        button.setImage(EditorIcons.get("remove"));
        button.setToolTipText("Remove " + what);
        name(button, "Remove " + what);
        return this;
    }

    /** Adds a control of the caller's making. */
    <T extends Control> T custom(Function<Composite, T> maker) {
        ((GridLayout) line.getLayout()).numColumns++;
        return maker.apply(line);
    }

    void show(Analysis analysis) {
        fields.forEach(field -> field.show(analysis.file()));
        showNote(analysis);
    }

    void commit() {
        fields.forEach(Field::commit);
    }

    void refuse(Field field, Optional<String> why) {
        String before = why.isPresent() ? refusals.put(field, why.get()) : refusals.remove(field);
        if (!why.equals(Optional.ofNullable(before))) {
            form.analysis().ifPresent(this::showNote);
            form.reflow();
        }
    }

    private void showNote(Analysis analysis) {
        Optional<Diagnostic> diagnostic = about.apply(analysis.file()).flatMap(analysis::diagnosticIn);
        Optional<String> refusal = refusals.values().stream().findFirst().map(why -> "Not applied: " + why);
        Optional<String> problem = refusal.or(() -> diagnostic.map(Diagnostic::message));
        String text = problem.orElseGet(() -> help.apply(analysis));
        noteText.setText(LegacyActionTools.escapeMnemonics(text));
        noteIcon.setImage(EditorIcons.severity(
                refusal.isPresent() || diagnostic.filter(Diagnostic::isError).isPresent()));
        Form.include(noteIcon, problem.isPresent());
        Form.include(noteMargin, !text.isEmpty() && !name.isEmpty());
        Form.include(note, !text.isEmpty());
        Palette.setInk(noteText, problem.isPresent() ? TextInk.PLAIN : TextInk.COMMENT);
    }

    private Button newButton(Function<ScenarioFile, String> change) {
        Button button = custom(parent -> new Button(parent, SWT.PUSH));
        button.addListener(SWT.Selection, event -> {
            form.commit();
            change(change);
        });
        return button;
    }

    private FormRow field(
            Control control,
            String hint,
            Function<ScenarioFile, String> reader,
            BiFunction<ScenarioFile, String, String> writer) {
        ((GridLayout) line.getLayout()).numColumns++;
        GridDataFactory.swtDefaults().applyTo(control);
        if (control instanceof Text text) {
            text.addListener(SWT.Modify, event -> fit(text));
            fit(text);
        }
        name(control, (name + " " + hint).strip());
        fields.add(new Field(this, control, reader, writer));
        return this;
    }

    /** As wide as its value or its hint, in steps, so that short ones line up and typing seldom moves the row. */
    private static void fit(Text text) {
        GC gc = new GC(text);
        int step = WIDTH_STEP * gc.textExtent("0").x;
        int needed = gc.textExtent((text.getText().isEmpty() ? text.getMessage() : text.getText()) + "0").x;
        gc.dispose();
        GridData cell = (GridData) text.getLayoutData();
        int width = Math.ceilDiv(needed, step) * step;
        if (width != cell.widthHint) {
            // A long value takes what the row has, and no more.
            cell.grabExcessHorizontalSpace = width > LONG_STEPS * step;
            cell.horizontalAlignment = cell.grabExcessHorizontalSpace ? SWT.FILL : SWT.BEGINNING;
            cell.widthHint = cell.grabExcessHorizontalSpace ? step : width;
            text.getParent().layout(true);
        }
    }

    private static void name(Control control, String name) {
        control.getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
    }

    private static Composite strip(Composite parent, int cells) {
        Composite strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(0).spacing(4, 0).applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).span(cells, 1).applyTo(strip);
        return strip;
    }
}
