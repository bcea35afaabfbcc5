package org.synclab.ui.editor.internal.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRulerColumn;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.eclipse.ui.texteditor.SourceViewerDecorationSupport;
import org.synclab.ui.editor.internal.assist.Edit;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.News;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Look;

/**
 * A text editor that checks its text in the background after each change, and marks the problems in place.
 *
 * @param <R> what a check finds out
 */
public abstract class CheckedEditor<R> extends FileEditor {
    private static final String CONTEXT = "org.synclab.ui.editor.editing";
    private static final String MATCH_BRACKETS = "synclab.brackets";
    private static final String BRACKET_COLOUR = "synclab.brackets.color";
    private static final int RULER_WIDTH = 16;
    private static final int LONGEST_WRAPPED = 50_000;
    private static final int MARGIN = 6;
    private static final int PAUSE_MILLIS = 200;

    private final Dialect dialect;
    private final Runnable startCheck = this::startCheck;
    private final ProblemMarks marks = new ProblemMarks(this);
    private @Nullable Latest checker;
    private int latestCheck;
    /** An editor for the dialect. The subclass sets a {@link Configuration}. */
    protected CheckedEditor(Dialect dialect) {
        super(dialect);
        this.dialect = dialect;
        setKeyBindingScopes(new String[] {CONTEXT});
        setEditorContextMenuId("#SyncLabEditorContext");
        setRulerContextMenuId("#SyncLabRulerContext");
    }

    /** Checks a text, on a background thread. The map has the current text of each open file. */
    protected abstract R check(Path file, String text, Map<Path, String> open);

    /** Takes the result for the current text, on the UI thread, and gives its problems. */
    protected abstract List<Problem> checked(R result);

    @Override
    public void createPartControl(@Nullable Composite parent) {
        super.createPartControl(parent);
        ISourceViewer viewer = getSourceViewer();
        viewer.addTextListener(event -> {
            if (event.getDocumentEvent() != null) {
                checkAll();
            }
        });
        Look.onChange(viewer.getTextWidget(), viewer::invalidateTextPresentation);
        checker = new Latest(viewer.getTextWidget());
        News.PLUGINS.listen(viewer.getTextWidget(), this::checkSoon);
        viewer.getTextWidget().setLeftMargin(MARGIN);
        viewer.getTextWidget().setWrapIndent(5 * MARGIN);

        startCheck();
    }

    @Override
    public void setFocus() {
        super.setFocus();
        cameToFront();
    }

    /** Lists this file's problems first, and looks for them again, since a used file or a plugin may have changed. */
    public final void cameToFront() {

        checkSoon();
    }

    @Override
    public void dispose() {
        super.dispose();
        News.PROBLEMS.send();
        // The page lists this editor for a moment longer.
        Jobs.onUiThread(News.TEXT::send);
        checkAll();
    }

    @Override
    protected void configureSourceViewerDecorationSupport(@Nullable SourceViewerDecorationSupport support) {
        getPreferenceStore().setDefault(MATCH_BRACKETS, true);
        getPreferenceStore().setDefault(BRACKET_COLOUR, "128,140,155");
        Objects.requireNonNull(support)
                .setCharacterPairMatcher(
                        new DefaultCharacterPairMatcher("(){}[]".toCharArray(), Colouring.PARTITIONING, true));
        support.setMatchingCharacterPainterPreferenceKeys(MATCH_BRACKETS, BRACKET_COLOUR);
        super.configureSourceViewerDecorationSupport(support);
    }

    /** Wrapping lays out every line, which would hold up the window for a generated file. */
    @Override
    protected boolean getInitialWordWrapStatus() {
        return super.getInitialWordWrapStatus() && document().getLength() <= LONGEST_WRAPPED;
    }

    @Override
    protected IVerticalRulerColumn createAnnotationRulerColumn(@Nullable CompositeRuler ruler) {
        return new ProblemRuler(this, RULER_WIDTH, getAnnotationAccess());
    }

    @Override
    protected void createActions() {
        super.createActions();
        addCommand("toggleComment", "Toggle Comment", this::toggleComment);
    }

    /** Makes one of this bundle's commands work here, and lists it in the context menu. */
    protected final void addCommand(String name, String label, Runnable body) {
        Action action = new Action(label) {
            @Override
            public void run() {
                body.run();
            }
        };
        action.setActionDefinitionId("org.synclab.ui.editor." + name);
        setAction(name, action);
    }

    @Override
    protected void editorContextMenuAboutToShow(@Nullable IMenuManager menu) {
        for (List<String> group : List.of(
                List.of(ITextEditorActionConstants.UNDO, ITextEditorActionConstants.REDO),
                List.of(
                        ITextEditorActionConstants.CUT,
                        ITextEditorActionConstants.COPY,
                        ITextEditorActionConstants.PASTE),
                List.of(ITextEditorActionConstants.QUICK_ASSIST, "goToDefinition", "format", "toggleComment"))) {
            Objects.requireNonNull(menu).add(new Separator());
            group.forEach(action -> addAction(menu, action));
        }
    }

    @Override
    protected void rulerContextMenuAboutToShow(@Nullable IMenuManager menu) {
        // The platform's entries are about bookmarks, tasks and preferences, which SyncLab does not have.
    }

    @Override
    protected void overviewRulerContextMenuAboutToShow(@Nullable IMenuManager menu) {
        // As for the other ruler.
    }

    @Override
    protected boolean isEditorInputIncludedInContextMenu() {
        return false;
    }

    /** The editors whose files could be read, with the one in front first. */
    static List<CheckedEditor<?>> open() {
        List<CheckedEditor<?>> open = new ArrayList<>();
        for (IEditorPart part : Editors.all().reversed()) {
            if (part.getAdapter(ITextEditor.class) instanceof CheckedEditor<?> editor && editor.isLoaded()) {
                open.add(editor);
            }
        }
        return open;
    }

    /** One file's text can change the problems of another, which uses it. */
    private static void checkAll() {
        open().forEach(CheckedEditor::checkSoon);
    }

    final Dialect dialect() {
        return dialect;
    }

    final ProblemMarks marks() {
        return marks;
    }

    private void checkSoon() {
        latestCheck++;
        getSite().getShell().getDisplay().timerExec(PAUSE_MILLIS, startCheck);
    }

    private void startCheck() {
        if (!isLoaded()) {
            return;
        }
        backUp();
        News.TEXT.send();
        int number = ++latestCheck;
        Path file = path();
        String text = document().get();
        Map<Path, String> open = Editors.texts();
        Objects.requireNonNull(checker).submit(() -> check(file, text, open), result -> show(number, result));
    }

    private void show(int number, R result) {
        if (number == latestCheck) {
            marks.show(checked(result));
            News.PROBLEMS.send();
        }
    }

    private void toggleComment() {
        if (!validateEditorInputState() || !isEditable()) {
            return;
        }
        IDocument document = document();
        Point selection = getSourceViewer().getSelectedRange();
        int start = Documents.lineAt(document, selection.x).getOffset();
        IRegion last = Documents.lineAt(document, selection.x + Math.max(0, selection.y - 1));
        String lines = Documents.get(document, start, last.getOffset() + last.getLength());
        String toggled = Typing.toggleComment(lines);
        Documents.apply(document, new Edit(start, lines.length(), toggled));
        if (selection.y > 0) {
            getSourceViewer().setSelectedRange(start, toggled.length());
        } else {
            getSourceViewer().setSelectedRange(Math.max(start, selection.x + toggled.length() - lines.length()), 0);
        }
    }
}
