package org.synclab.ui.editor.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.synclab.language.ScenarioFile;
import org.synclab.model.Algorithm;
import org.synclab.model.Declaration;
import org.synclab.model.Init;
import org.synclab.model.Named;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Routine;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.text.Column;

/** A group of rows. It is built again only when its shape changes, so that typing in a field is never cut off. */
abstract class Form {
    private final Column column;
    private final ModelDocument document;
    private final Composite box;
    private final List<FormRow> rows = new ArrayList<>();
    private @Nullable Object shape;
    private @Nullable Analysis analysis;

    Form(Column column, ModelDocument document) {
        this.column = column;
        this.document = document;
        box = new Composite(column.body(), SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(8, 3)
                .extendedMargins(0, 0, 0, 8)
                .applyTo(box);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(box);
    }

    /** A value that is equal for two scenarios if they need the same rows. */
    abstract Object shape(Analysis shown);

    /** Adds the rows; none if the form does not apply. */
    abstract void build(Analysis shown);

    void show(Analysis shown) {
        analysis = shown;
        Object needed = shape(shown);
        if (!needed.equals(shape)) {
            shape = needed;
            int focused = focusable(box).indexOf(box.getDisplay().getFocusControl());
            rows.clear();
            Stream.of(box.getChildren()).forEach(Control::dispose);
            build(shown);
            include(box, !rows.isEmpty());
            List<Control> controls = focusable(box);
            if (focused >= 0 && !controls.isEmpty()) {
                controls.get(Math.min(focused, controls.size() - 1)).setFocus();
            }
        }
        rows.forEach(row -> row.show(shown));
    }

    final void commit() {
        List.copyOf(rows).forEach(FormRow::commit);
    }

    final void heading(String title) {
        Label label = new Label(box, SWT.NONE);
        label.setText(title);
        label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        GridDataFactory.fillDefaults().span(2, 1).indent(0, 4).applyTo(label);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(new Label(box, SWT.SEPARATOR | SWT.HORIZONTAL));
    }

    final FormRow row(String caption) {
        rows.add(new FormRow(this, box, caption));
        return rows.getLast();
    }

    /** Applies a change, unless the text has just changed so that the rows stand for other objects than they did. */
    final Optional<String> change(Function<ScenarioFile, String> change) {
        return document.change(file -> !rows.isEmpty() && fits(file)
                ? change.apply(file)
                : file.source().text());
    }

    /** Whether the rows still match the text. Only forms that count their objects can fall out of step. */
    boolean fits(ScenarioFile file) {
        return true;
    }

    final boolean hasShapeOf(ScenarioFile file) {
        return analysis()
                .map(old -> shape(old.with(file)))
                .filter(needed -> needed.equals(shape))
                .isPresent();
    }

    final void noteTyping() {
        document.noteTyping();
    }

    final void scroll(int lines) {
        column.setOrigin(
                0, column.getOrigin().y + lines * column.getVerticalBar().getIncrement());
    }

    final Optional<Analysis> analysis() {
        return Optional.ofNullable(analysis);
    }

    final void reflow() {
        column.reflow();
    }

    static void include(Control control, boolean included) {
        ((GridData) control.getLayoutData()).exclude = !included;
        control.setVisible(included);
    }

    /** Whether the scenario has a Linda program, and so no place for an algorithm. */
    static boolean hasProgram(ScenarioFile file) {
        return file.first(Algorithm.class).isEmpty()
                && file.protocols().isEmpty()
                && (file.first(Init.class).isPresent()
                        || file.first(Routine.class).isPresent());
    }

    /** The declaration of a type at an index, if there are that many. */
    static <T> Optional<T> nth(ScenarioFile file, Class<T> type, int index) {
        return file.all(type).stream().skip(index).findFirst();
    }

    /** The stem, or the stem with the first number that makes it a new name. */
    static String freshName(ScenarioFile file, String stem) {
        Set<String> taken = ScenarioFile.within(file.model(), Named.class).stream()
                .filter(each -> each instanceof Declaration || each instanceof ProtocolMember)
                .map(Named::getName)
                .collect(Collectors.toSet());
        return IntStream.iterate(1, i -> i + 1)
                .mapToObj(i -> i == 1 ? stem : stem + i)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<Control> focusable(Control control) {
        if (control instanceof Text || control instanceof Combo || control instanceof Button) {
            return List.of(control);
        }
        List<Control> found = new ArrayList<>();
        if (control instanceof Composite parent) {
            Stream.of(parent.getChildren()).forEach(child -> found.addAll(focusable(child)));
        }
        return found;
    }
}
