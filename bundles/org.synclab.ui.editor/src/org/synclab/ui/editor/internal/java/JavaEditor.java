package org.synclab.ui.editor.internal.java;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.ui.texteditor.IDocumentProviderExtension;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.synclab.compiler.JavaProblem;
import org.synclab.ui.editor.internal.assist.Backend;
import org.synclab.ui.editor.internal.java.JavaSyntax.Member;
import org.synclab.ui.editor.internal.text.CheckedEditor;
import org.synclab.ui.editor.internal.text.Fix;
import org.synclab.ui.editor.internal.text.Problem;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.widgets.Jobs;

/** Edits a student's algorithm, with the compiler's errors in place and JDT's help. A read-only file is only shown. */
public final class JavaEditor extends CheckedEditor<JavaEditor.Reading> {
    private static final Pattern UNKNOWN = Pattern.compile("(\\w+) cannot be resolved( to a \\w+)?");

    private final Object lock = new Object();
    private @Nullable Library library;
    private @Nullable JavaMeaning meaning;
    private @Nullable JavaOutline outline;
    private List<Member> members = List.of();

    /** What a check finds out. */
    protected record Reading(List<Problem> problems, List<Member> members) {}

    /** Made by the workbench. */
    public JavaEditor() {
        super(new JavaDialect());
        setSourceViewerConfiguration(new JavaConfiguration(this));
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Class<T> type) {
        if (type == IContentOutlinePage.class) {
            outline = new JavaOutline(this, members);
            return type.cast(outline);
        }
        return super.getAdapter(type);
    }

    @Override
    public void dispose() {
        if (meaning instanceof JavaMeaning open) {
            Jobs.attempt(
                    () -> {
                        open.close();
                        return open;
                    },
                    closed -> {},
                    Jobs::reason);
        }
        super.dispose();
    }

    @Override
    protected Reading check(Path file, String text, Map<Path, String> open) {
        // A built-in algorithm's source is read-only, and need not stand alone as a student's must.
        boolean isShownOnly =
                getDocumentProvider() instanceof IDocumentProviderExtension files && files.isReadOnly(getEditorInput());
        List<JavaProblem> found = isShownOnly ? List.of() : Backend.compile(file, text);
        return new Reading(
                found.stream()
                        .map(each -> new Problem(
                                each.error(),
                                file,
                                each.line(),
                                each.offset(),
                                each.length(),
                                each.message(),
                                fix(each)))
                        .toList(),
                JavaSyntax.outline(text));
    }

    @Override
    protected List<Problem> checked(Reading reading) {
        members = reading.members();
        Optional.ofNullable(outline).ifPresent(page -> page.show(members));
        return reading.problems();
    }

    @Override
    protected void createActions() {
        super.createActions();

        addCommand(
                "goToDefinition",
                "Go to Definition",
                () -> goToDefinition(getSourceViewer().getSelectedRange().x));
        addCommand("format", "Correct Indentation", this::format);
    }

    /** Made when it is first asked for, which is never on the UI thread. */
    JavaMeaning meaning() throws CoreException {
        synchronized (lock) {
            JavaMeaning known = meaning instanceof JavaMeaning made
                    ? made
                    : new JavaMeaning(library(), String.valueOf(path().getFileName()));
            meaning = known;
            return known;
        }
    }

    void goToDefinition(int offset) {
        String text = document().get();
        Path own = path();
        Jobs.run(
                "find the definition",
                () -> meaning().definition(text, offset),
                found -> found.ifPresent(
                        place -> Editors.reveal(place.file().orElse(own), place.offset(), place.length())));
    }

    private Library library() {
        synchronized (lock) {
            try {
                Library known = library instanceof Library made ? made : new Library(Backend.siteBases());
                library = known;
                return known;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private @Nullable Fix fix(JavaProblem problem) {
        Matcher unknown = UNKNOWN.matcher(problem.message());
        return unknown.matches() && library().types().get(unknown.group(1)) instanceof String type
                ? new JavaSyntax.Import(type)
                : null;
    }

    private void format() {
        if (validateEditorInputState() && isEditable()) {
            IRewriteTarget undone = getAdapter(IRewriteTarget.class);
            undone.beginCompoundChange();
            try {
                JavaSyntax.format(document());
            } finally {
                undone.endCompoundChange();
            }
        }
    }
}
