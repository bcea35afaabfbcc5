package org.synclab.ui.editor.internal.scenario;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.texteditor.AbstractTextEditor;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.synclab.language.Span;
import org.synclab.ui.editor.internal.form.ModelPage;
import org.synclab.ui.editor.internal.form.Subject;
import org.synclab.ui.editor.internal.text.Board;

/** The Source and Model pages over one document. It adapts to {@link ITextEditor}, which is the Source page. */
@NonNullByDefault({})
public final class ScenarioEditor extends MultiPageEditorPart {
    private static final int MODEL_PAGE = 1;

    private final SourcePage source = new SourcePage();
    private ModelPage model;

    @Override
    protected void createPages() {
        try {
            setPageText(addPage(source, getEditorInput()), "Source");
        } catch (PartInitException e) {
            throw new IllegalStateException(e);
        }
        Composite holder = new Composite(getContainer(), SWT.NONE);
        holder.setLayout(new FillLayout());
        setPageText(addPage(holder), "Model");
        followInput();
        source.addPropertyListener((part, property) -> {
            if (property == PROP_INPUT) {
                followInput();
            }
        });
        handle(IWorkbenchCommandConstants.EDIT_UNDO, ITextOperationTarget.UNDO);
        handle(IWorkbenchCommandConstants.EDIT_REDO, ITextOperationTarget.REDO);
    }

    @Override
    protected void pageChange(int page) {
        if (page == MODEL_PAGE && model == null) {
            Composite holder = (Composite) getControl(MODEL_PAGE);
            model = new ModelPage(holder, new Subject(source::document, source::isEditable, this::show));
            source.listen(holder, model::show);
            holder.layout();
        }
        commitFields();
        super.pageChange(page);
    }

    @Override
    public void setFocus() {
        if (getActivePage() == MODEL_PAGE && model != null) {
            model.setFocus();
            source.cameToFront();
        } else {
            super.setFocus();
        }
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        commitFields();
        source.doSave(monitor);
    }

    @Override
    public void doSaveAs() {
        commitFields();
        source.doSaveAs();
    }

    @Override
    public boolean isSaveAsAllowed() {
        return source.isSaveAsAllowed();
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        if (type == ITextEditor.class || type == AbstractTextEditor.class) {
            return type.cast(source);
        }
        if (type == IContentOutlinePage.class) {
            return type.cast(new Outline(source, () -> setActiveEditor(source)));
        }
        return super.getAdapter(type);
    }

    private void show(Span span) {
        Board.reveal(source.path(), span.offset(), span.length());
    }

    private void commitFields() {
        if (model != null) {
            model.commit();
        }
    }

    private void followInput() {
        setInput(source.getEditorInput());
        setPartName(getEditorInput().getName());
        firePropertyChange(PROP_INPUT);
    }

    /** Lets the Model page reach the text's undo history. On the Source page its own handlers come first. */
    private void handle(String command, int operation) {
        getSite().getService(IHandlerService.class).activateHandler(command, new AbstractHandler() {
            @Override
            public Object execute(ExecutionEvent event) {
                commitFields();
                ITextOperationTarget text = source.getAdapter(ITextOperationTarget.class);
                if (text.canDoOperation(operation)) {
                    text.doOperation(operation);
                }
                return null;
            }
        });
    }
}
