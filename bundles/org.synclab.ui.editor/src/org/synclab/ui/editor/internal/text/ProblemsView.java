package org.synclab.ui.editor.internal.text;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.part.ViewPart;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.News;

/** Lists the errors and warnings of all open files, each with a link to its place and one to its quick fix. */
@NonNullByDefault({})
public final class ProblemsView extends ViewPart {
    private Column column;
    private List<Problem> shown;

    @Override
    public void createPartControl(Composite parent) {
        column = new Column(parent, 2);
        News.PROBLEMS.listen(column, this::refresh);
        refresh();
    }

    @Override
    public void setFocus() {
        column.setFocus();
        column.setOrigin(0, 0);
    }

    private void refresh() {
        // A used file that is open too has its problems reported twice.
        Map<Problem, CheckedEditor<?>> problems = new LinkedHashMap<>();
        for (CheckedEditor<?> editor : CheckedEditor.open()) {
            editor.marks().problems().stream()
                    .sorted(Comparator.comparing((Problem problem) -> !problem.error())
                            .thenComparing(Problem::file)
                            .thenComparing(Problem::offset))
                    .forEach(problem -> problems.merge(
                            problem, editor, (first, next) -> next.path().equals(problem.file()) ? next : first));
        }
        List<Problem> sorted = List.copyOf(problems.keySet());
        if (sorted.equals(shown)) {
            return;
        }
        shown = sorted;
        setPartName(sorted.isEmpty() ? "Problems" : "Problems (" + sorted.size() + ")");
        Stream.of(column.body().getChildren()).forEach(Control::dispose);
        if (sorted.isEmpty()) {
            Column.paragraph(column.body(), "No problems in the open files.");
        }
        sorted.forEach(problem -> row(problem, problems.get(problem)));
        column.reflow();
        column.setOrigin(0, 0);
    }

    private void row(Problem problem, CheckedEditor<?> editor) {
        Label icon = new Label(column.body(), SWT.NONE);
        icon.setImage(EditorIcons.severity(problem.error()));
        icon.setToolTipText(problem.error() ? "Error" : "Warning");
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.BEGINNING)
                .span(1, 2)
                .applyTo(icon);
        Label message = Column.paragraph(column.body(), problem.message());
        message.addListener(SWT.MouseUp, click -> follow(problem, editor, false));
        Link links = new Link(column.body(), SWT.NONE);
        String fix = editor.marks()
                .fix(problem)
                .flatMap(edit -> problem.fix())
                .map(name -> "    " + link("fix", name))
                .orElse("");
        links.setText(link("go", problem.file().getFileName() + ", line " + problem.line()) + fix);
        GridDataFactory.fillDefaults().hint(1, SWT.DEFAULT).applyTo(links);
        links.addListener(SWT.Selection, click -> follow(problem, editor, "fix".equals(click.text)));
    }

    private static void follow(Problem problem, CheckedEditor<?> editor, boolean fix) {
        Editors.reveal(problem.file(), problem.offset(), problem.length());
        if (fix) {
            editor.marks().fix(problem).ifPresent(edit -> Documents.apply(editor.document(), edit));
        }
    }

    private static String link(String target, String text) {
        return "<a href=\"" + target + "\">"
                + LegacyActionTools.escapeMnemonics(text).replace("</", "<\u200B/") + "</a>";
    }
}
