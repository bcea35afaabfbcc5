package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.edit.provider.AdapterFactoryItemDelegator;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.model.Block;
import org.synclab.model.Declaration;
import org.synclab.model.Expression;
import org.synclab.model.Handler;
import org.synclab.model.If;
import org.synclab.model.Members;
import org.synclab.model.Parameter;
import org.synclab.model.Scenario;
import org.synclab.model.Settings;
import org.synclab.model.Statement;
import org.synclab.model.provider.ScenarioItemProviderAdapterFactory;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;
import org.synclab.ui.editor.internal.assist.ModelLabels;
import org.synclab.ui.editor.internal.text.Column;
import org.synclab.ui.editor.internal.text.EditorIcons;
import org.synclab.ui.editor.internal.text.Palette;

/** The model as EMF.Edit presents it, with the properties of the selected object below. */
final class ModelTree {

    private final ModelDocument document;
    private final AdapterFactoryItemDelegator items =
            new AdapterFactoryItemDelegator(new ScenarioItemProviderAdapterFactory());
    private final TreeViewer tree;
    private final Column column;
    private final PropertiesForm properties;
    private final Button remove;
    private @Nullable Analysis shown;
    private boolean refreshing;

    /** The address of what was just added, to be selected once the tree shows it. */
    private @Nullable String added;

    ModelTree(Composite parent, ModelDocument document) {
        this.document = document;
        SashForm halves = new SashForm(parent, SWT.VERTICAL);
        Composite top = new Composite(halves, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(4, 4).applyTo(top);
        tree = new TreeViewer(top, SWT.SINGLE | SWT.BORDER);
        GridDataFactory.fillDefaults().grab(true, true).span(3, 1).applyTo(tree.getControl());
        tree.setContentProvider(new Content());
        tree.setLabelProvider(LabelProvider.createTextImageProvider(ModelLabels::ofListed, EditorIcons::of));
        tree.addSelectionChangedListener(event -> showSelection());
        Menu additions = new Menu(tree.getControl());
        tree.getControl().setMenu(additions);
        additions.addListener(SWT.Show, event -> offer(additions));
        button(top, "Add…", () -> additions.setVisible(true));
        remove = button(top, "Remove", this::removeSelected);
        button(top, "Show in Source", () -> selected().ifPresent(object -> document.reveal(Positions.ofName(object))));
        new Palette(top).apply();
        Composite bottom = new Composite(halves, SWT.NONE);
        bottom.setLayout(new FillLayout());
        column = new Column(bottom, 1);
        properties = new PropertiesForm(column, document, items);
        halves.setWeights(3, 2);
    }

    void show(Analysis analysis) {
        List<String> open = Stream.of(tree.getExpandedElements())
                .map(each -> Address.of((EObject) each))
                .toList();
        Optional<String> selection =
                Optional.ofNullable(added).or(() -> selected().map(Address::of));
        added = null;
        Scenario model = analysis.file().model();
        shown = analysis;
        refreshing = true;
        tree.setInput(List.of(model));
        tree.setExpandedElements(Stream.concat(
                        Stream.of(model), open.stream().flatMap(each -> Address.find(model, each).stream()))
                .toArray());
        tree.setSelection(
                new StructuredSelection(
                        selection.flatMap(each -> Address.find(model, each)).orElse(model)),
                true);
        refreshing = false;
        showSelection();
    }

    void commit() {
        properties.commit();
    }

    private void showSelection() {
        Analysis analysis = shown;
        if (analysis != null && !refreshing) {
            EObject object = selected().orElse(analysis.file().model());
            remove.setEnabled(object instanceof Declaration
                    || object instanceof Statement
                    || object.eContainer() instanceof Settings
                    || object.eContainer() instanceof Members);
            properties.show(analysis, object);
            column.reflow();
        }
    }

    private void removeSelected() {
        selected().ifPresent(object -> change(() -> Edits.remove(object)));
    }

    private void offer(Menu menu) {
        Analysis analysis = shown;
        if (analysis != null) {
            new Additions(this::change)
                    .fill(menu, analysis, selected().orElse(analysis.file().model()));
        }
    }

    /** Applies an edit of the text that the tree shows, unless that has changed meanwhile. */
    private void change(Supplier<String> edit) {
        Analysis analysis = shown;
        if (analysis != null && document.isCurrent(analysis)) {
            String text = edit.get();
            if (document.change(file -> text).isEmpty()) {
                added = Address.ofAddition(
                                analysis.file().model(),
                                ScenarioFile.parse("", text).model())
                        .orElse(null);
            }
        }
    }

    private Optional<EObject> selected() {
        return tree.getStructuredSelection().getFirstElement() instanceof EObject object
                ? Optional.of(object)
                : Optional.empty();
    }

    private static Button button(Composite parent, String label, Runnable action) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(label);
        button.addListener(SWT.Selection, event -> action.run());
        return button;
    }

    /** Expressions are edited as text among the properties, and a plain block is no more than its statements. */
    @NonNullByDefault({})
    private final class Content implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return ((List<?>) input).toArray();
        }

        @Override
        public Object[] getChildren(Object parent) {
            return ModelLabels.firstOf(children(parent).toList());
        }

        @Override
        public Object getParent(Object element) {
            Object parent = element instanceof EObject object ? object.eContainer() : null;
            return isSkipped(parent) ? getParent(parent) : parent;
        }

        @Override
        public boolean hasChildren(Object element) {
            return children(element).findAny().isPresent();
        }

        private Stream<?> children(Object parent) {
            return items.getChildren(parent).stream()
                    .filter(child ->
                            !(child instanceof Expression || child instanceof Parameter && parent instanceof Handler))
                    .flatMap(child -> isSkipped(child) ? children(child) : Stream.of(child));
        }

        private boolean isSkipped(Object element) {
            return element instanceof Block block && !(block.eContainer() instanceof If);
        }
    }
}
