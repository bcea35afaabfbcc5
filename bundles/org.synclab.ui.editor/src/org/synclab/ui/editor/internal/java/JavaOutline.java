package org.synclab.ui.editor.internal.java;

import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.synclab.ui.editor.internal.java.JavaSyntax.Member;

/** Lists the classes, fields and methods. Choosing one shows it in the text. */
@NonNullByDefault({})
final class JavaOutline extends ContentOutlinePage implements ITreeContentProvider {
    private final ITextEditor editor;
    private List<Member> members;

    JavaOutline(ITextEditor editor, List<Member> members) {
        this.editor = editor;
        this.members = members;
    }

    void show(List<Member> next) {
        if (!next.equals(members)) {
            members = next;
            if (getControl() != null && !getControl().isDisposed()) {
                getTreeViewer().setInput(this);
            }
        }
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        TreeViewer tree = getTreeViewer();
        tree.setContentProvider(this);
        tree.setLabelProvider(LabelProvider.createTextProvider(member -> ((Member) member).label()));
        tree.setAutoExpandLevel(TreeViewer.ALL_LEVELS);
        tree.setInput(this);
    }

    @Override
    public void selectionChanged(SelectionChangedEvent event) {
        if (getControl().isFocusControl()
                && event.getStructuredSelection().getFirstElement() instanceof Member member) {
            editor.selectAndReveal(member.offset(), member.length());
        }
    }

    @Override
    public Object[] getElements(Object input) {
        return members.toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
        return ((Member) parent).members().toArray();
    }

    @Override
    public Object getParent(Object element) {
        return null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return getChildren(element).length > 0;
    }
}
