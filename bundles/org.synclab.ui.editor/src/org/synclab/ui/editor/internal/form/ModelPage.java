package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.model.Algorithm;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.text.Column;

/** The forms and the tree. While the text has syntax errors the model lacks parts of it, so both give way to a note. */
public final class ModelPage {
    private final ModelDocument document;
    private final Composite stack;
    private final StackLayout layout = new StackLayout();
    private final CTabFolder tabs;
    private final Column notice;
    private final Label noticeText;
    private final Column column;
    private final List<Form> forms;
    private final ModelTree tree;
    private Span obstacle = new SourceText("", "").start();
    private @Nullable Analysis pending;
    private @Nullable Control focused;

    /** Fills the parent. */
    public ModelPage(Composite parent, ModelDocument document) {
        this.document = document;
        stack = new Composite(parent, SWT.NONE);
        stack.setLayout(layout);
        notice = new Column(stack, 1);
        noticeText = Column.paragraph(notice.body(), "Reading the scenario…");
        Button toSource = new Button(notice.body(), SWT.PUSH);
        toSource.setText("Show in Source");
        toSource.addListener(SWT.Selection, event -> document.reveal(obstacle));
        layout.topControl = notice;

        tabs = new CTabFolder(stack, SWT.TOP | SWT.FLAT);
        column = new Column(tab("Forms"), 1);
        Predicate<ScenarioFile> hasAlgorithm =
                file -> file.first(Algorithm.class).isPresent();
        forms = List.of(
                new ParamsForm(column, document),
                new AlgorithmForm(column, document),
                new MatrixForm(column, document),
                new TopologyForm(column, document),
                new SettingsForm(column, document, "Network", List.of("network"), hasAlgorithm),
                new TimelineForm(column, document),
                new SettingsForm(column, document, "Tuple Space", List.of("space"), Form::hasProgram),
                new SettingsForm(column, document, "Runs and Checks", List.of("run", "check"), file -> true));
        tree = new ModelTree(tab("Tree"), document);
        tabs.setSelection(0);
        parent.addListener(SWT.Show, event -> showPending());
        Listener remember = event -> {
            if (event.widget instanceof Control control && contains(control)) {
                focused = control;
            }
        };
        parent.getDisplay().addFilter(SWT.FocusIn, remember);
        parent.addDisposeListener(disposal -> disposal.display.removeFilter(SWT.FocusIn, remember));
    }

    /** Shows an analysis of the current text. That waits while the page is hidden, so typing in the source stays quick. */
    public void show(Analysis analysis) {
        pending = analysis;
        if (stack.getParent().getVisible()) {
            showPending();
        }
    }

    /** Writes what has been typed into a field, but not yet applied, to the text. */
    public void commit() {
        forms.forEach(Form::commit);
        tree.commit();
    }

    /** Gives the keyboard back to the field that had it, and leaves the page scrolled as it is. */
    public void setFocus() {
        Point origin = column.getOrigin();
        Control last = focused;
        if (last == null || last.isDisposed() || !last.setFocus()) {
            stack.setFocus();
        }
        column.setOrigin(origin);
    }

    private boolean contains(@Nullable Control control) {
        return control != null && (control == stack || contains(control.getParent()));
    }

    private void showPending() {
        Analysis analysis = pending;
        pending = null;
        if (analysis == null) {
            return;
        }
        if (analysis.file().isWellFormed() && document.isEditable()) {
            forms.forEach(form -> form.show(analysis));
            tree.show(analysis);
            layout.topControl = tabs;
        } else {
            noticeText.setText(LegacyActionTools.escapeMnemonics(explain(analysis.file())));
            layout.topControl = notice;
        }
        stack.layout();
        notice.reflow();
        column.reflow();
    }

    private String explain(ScenarioFile file) {
        if (file.isWellFormed()) {
            obstacle = file.source().start();
            return "This file is read-only. Use Save As to make a copy that you can change.";
        }
        Diagnostic error = file.diagnostics().getFirst();
        obstacle = error.span();
        return "The forms and the tree come back once the text can be read. Line " + error.line() + ": "
                + error.message();
    }

    private Composite tab(String title) {
        Composite page = new Composite(tabs, SWT.NONE);
        page.setLayout(new FillLayout());
        CTabItem item = new CTabItem(tabs, SWT.NONE);
        item.setText(title);
        item.setControl(page);
        return page;
    }
}
