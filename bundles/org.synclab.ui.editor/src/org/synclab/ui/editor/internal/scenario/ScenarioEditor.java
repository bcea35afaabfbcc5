package org.synclab.ui.editor.internal.scenario;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.IExecutionListener;
import org.eclipse.core.commands.NotHandledException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.texteditor.AbstractTextEditor;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.synclab.language.Span;
import org.synclab.ui.editor.internal.form.ModelDocument;
import org.synclab.ui.editor.internal.form.ModelPage;
import org.synclab.ui.views.Editors;

/** The Source and Model pages over one document. It adapts to {@link ITextEditor}, which is the Source page. */
@NonNullByDefault({})
public final class ScenarioEditor extends MultiPageEditorPart {
    private static final int MODEL_PAGE = 1;

    private final SourcePage source = new SourcePage();
    private final IPartListener2 activation = new IPartListener2() {
        @Override
        public void partActivated(IWorkbenchPartReference part) {
            if (part.getPart(false) == ScenarioEditor.this) {
                claimUndo();
            }
        }
    };
    /** A key such as F5 leaves the cursor in a field, and must still mean what was just typed there. */
    private final IExecutionListener beforeCommands = new IExecutionListener() {
        @Override
        public void preExecute(String command, ExecutionEvent event) {
            if (command.startsWith("org.synclab.")) {
                commitFields();
            }
        }

        @Override
        public void notHandled(String command, NotHandledException failure) {}

        @Override
        public void postExecuteFailure(String command, ExecutionException failure) {}

        @Override
        public void postExecuteSuccess(String command, Object result) {}
    };

    private ModelPage model;

    @Override
    protected void createPages() {
        try {
            setPageText(addPage(source, getEditorInput()), "Source");
        } catch (PartInitException e) {
            throw new IllegalStateException(e);
        }
        offerModelPage();
        followInput();
        source.addPropertyListener((part, property) -> {
            offerModelPage();
            if (property == PROP_INPUT) {
                followInput();
            }
        });
        getSite().getPage().addPartListener(activation);
        // The site's service drops the listener when the editor closes.
        getSite().getService(ICommandService.class).addExecutionListener(beforeCommands);
    }

    @Override
    protected void pageChange(int page) {
        if (page == MODEL_PAGE && model == null) {
            Composite holder = (Composite) getControl(MODEL_PAGE);
            model = new ModelPage(
                    holder, new ModelDocument(source::document, source::isEditable, source::markUnsaved, this::show));
            source.listen(holder, model::show);
            holder.layout();
        }
        commitFields();
        super.pageChange(page);
        claimUndo();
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
    public void dispose() {
        getSite().getPage().removePartListener(activation);
        super.dispose();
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

    /** A file that could not be read at first may be mended later. */
    private void offerModelPage() {
        if (source.isLoaded() && getPageCount() == MODEL_PAGE) {
            Composite holder = new Composite(getContainer(), SWT.NONE);
            holder.setLayout(new FillLayout());
            setPageText(addPage(holder), "Model");
        }
    }

    private void show(Span span) {
        Editors.reveal(source.path(), span.offset(), span.length());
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

    /** All scenario editors share their action bars, so the one in front must point Undo at its own text. */
    private void claimUndo() {
        IActionBars bars = getEditorSite().getActionBars();
        bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), historyAction(ITextOperationTarget.UNDO));
        bars.setGlobalActionHandler(ActionFactory.REDO.getId(), historyAction(ITextOperationTarget.REDO));
        bars.updateActionBars();
    }

    private IAction historyAction(int operation) {
        return new Action() {
            @Override
            public void run() {
                commitFields();
                ITextOperationTarget text = source.getAdapter(ITextOperationTarget.class);
                if (text.canDoOperation(operation)) {
                    text.doOperation(operation);
                }
            }
        };
    }
}
