package org.synclab.ui.editor.internal.scenario;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.synclab.language.Positions;
import org.synclab.language.Span;
import org.synclab.model.Members;
import org.synclab.ui.editor.internal.assist.ModelLabels;

/** Lists the declarations, and the members of protocols. Choosing one shows it in the text. */
@NonNullByDefault({})
final class Outline extends ContentOutlinePage implements ITreeContentProvider {
    private final SourcePage source;
    private final Runnable showSource;

    Outline(SourcePage source, Runnable showSource) {
        this.source = source;
        this.showSource = showSource;
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        TreeViewer tree = getTreeViewer();
        tree.setContentProvider(this);
        tree.setLabelProvider(LabelProvider.createTextProvider(ModelLabels::ofListed));
        source.listen(tree.getControl(), analysis -> {
            if (tree.getInput() == null) {
                tree.setInput(source);
            } else {
                tree.refresh();
            }
            tree.expandAll();
        });
    }

    @Override
    public void selectionChanged(SelectionChangedEvent event) {
        if (event.getStructuredSelection().getFirstElement() instanceof EObject declaration
                && source.currentAnalysis().isPresent()) {
            Span name = Positions.ofName(declaration);
            showSource.run();
            source.selectAndReveal(name.offset(), name.length());
        }
    }

    @Override
    public Object[] getElements(Object input) {
        return source.analysis()
                .map(analysis -> ModelLabels.firstOf(analysis.file().model().getDeclarations()))
                .orElse(new Object[0]);
    }

    @Override
    public Object[] getChildren(Object parent) {
        return parent instanceof Members owner ? ModelLabels.firstOf(owner.getMembers()) : new Object[0];
    }

    @Override
    public Object getParent(Object element) {
        return null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return element instanceof Members owner && !owner.getMembers().isEmpty();
    }
}
