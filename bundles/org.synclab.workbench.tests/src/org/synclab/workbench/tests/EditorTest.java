package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Xmi;

/** The Source page, the Problems view and the Java editor. */
@ExtendWith(FreshWorkbench.class)
class EditorTest {
    private static final String PROBLEMS = "org.synclab.ui.editor.problems";

    @TempDir
    Path folder;

    static Control editorControl() {
        ITextEditor source = Screen.page().getActiveEditor().getAdapter(ITextEditor.class);
        return source.getAdapter(Control.class);
    }

    static void placeCursorAfter(String text) {
        Screen.page().activate(Screen.page().getActiveEditor());
        Screen.page()
                .getActiveEditor()
                .getAdapter(ITextEditor.class)
                .selectAndReveal(Student.document().get().lastIndexOf(text) + text.length(), 0);
    }

    static void awaitProblem(String words) {
        Student.choose("show", Map.of("view", PROBLEMS));
        Screen.awaitLabel(PROBLEMS, words);
    }

    static void followFix() {
        Event click = new Event();
        click.text = "fix";
        Screen.in(PROBLEMS, Link.class).notifyListeners(SWT.Selection, click);
    }

    /** What is added to the text when one completion fits, which is inserted at once. */
    private static String completed(String text) {
        Student.document().set(text);
        placeCursorAfter(text);
        Student.execute(ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS);
        return Student.document().get().substring(text.length());
    }

    @Test
    void quickFixesRepairAForgottenEqualsSignAndAMisspeltOption() throws IOException {
        Student.open(folder.resolve("a.scenario"), "init { spawn p(1) }\nprocess p(i) { in(\"fork\", i) }");
        awaitProblem("did you mean `i=`?");
        followFix();
        assertThat(Student.document().get()).endsWith("in(\"fork\", i=) }");
        awaitProblem("No problems");

        Student.document().set("algorithm \"central\" { stes = 2 }");
        awaitProblem("did you mean 'sites'?");
        followFix();
        assertThat(Student.document().get()).isEqualTo("algorithm \"central\" { sites = 2 }");
    }

    @Test
    void completesIdsOptionsChoicesVerbsAndFigures() throws IOException {
        Student.open(folder.resolve("a.scenario"), "algorithm \"naimi-trehel\" { x = 1 }");
        awaitProblem("'x'");
        assertThat(completed("algorithm \"suz")).isEqualTo("uki-kasami\"");
        assertThat(completed("algorithm \"naimi-trehel\" { tr")).isEqualTo("ee = ");
        assertThat(completed("algorithm \"naimi-trehel\" { tree = \"ch")).isEqualTo("ain\"");
        Student.document().set("algorithm \"naimi-trehel\" { y = 1 }");
        awaitProblem("'y'");
        assertThat(completed("algorithm \"naimi-trehel\" { }\nat 0 req")).isEqualTo("uest ");
        assertThat(completed("algorithm \"naimi-trehel\" { }\nexpect run: over"))
                .isEqualTo("takes");
    }

    @Test
    void goesToADefinitionInAUsedFileAndSeesItsUnsavedText() throws IOException {
        Files.writeString(folder.resolve("b.scenario"), "proc put() { }");
        Student.open(folder.resolve("a.scenario"), "use \"b.scenario\"\ninit { put(1) }");
        awaitProblem("put() takes no arguments");
        placeCursorAfter("pu");
        Student.execute("org.synclab.ui.editor.goToDefinition");
        Student.awaitEditor("b.scenario");
        assertThat(Student.selection().getText()).isEqualTo("put");
        Student.replace("put()", "put(x)");
        awaitProblem("No problems");
    }

    @Test
    void coloursKeywordsOnlyInTheirPlaceAndTogglesComments() throws IOException {
        Student.open(folder.resolve("a.scenario"), "run { }\ninit {\n  run := 1\n}");
        StyledText text = (StyledText) editorControl();
        assertThat(text.getStyleRangeAtOffset(0).fontStyle).isEqualTo(SWT.BOLD);
        assertThat(Optional.ofNullable(text.getStyleRangeAtOffset(text.getText().lastIndexOf("run")))
                        .filter(style -> style.foreground != null))
                .isEmpty();
        placeCursorAfter(":=");
        Student.execute("org.synclab.ui.editor.toggleComment");
        assertThat(text.getLine(2)).isEqualTo("  // run := 1");
        Student.execute(IWorkbenchCommandConstants.EDIT_UNDO);
        assertThat(text.getLine(2)).isEqualTo("  run := 1");
    }

    @Test
    void marksAnErrorAtTheVeryEndOfTheText() throws IOException {
        Student.open(folder.resolve("a.scenario"), "param N = nope");
        awaitProblem("unknown param 'nope'");
        ITextEditor source = Screen.page().getActiveEditor().getAdapter(ITextEditor.class);
        IAnnotationModel marks = source.getDocumentProvider().getAnnotationModel(source.getEditorInput());
        assertThat(marks.getPosition(marks.getAnnotationIterator().next())).isEqualTo(new Position(10, 4));
        // Painting such a mark must leave the error log empty.
        Screen.window()
                .redraw(0, 0, Screen.window().getSize().x, Screen.window().getSize().y, true);
        Screen.window().update();
    }

    @Test
    void editsAnXmiFileAsText() throws IOException {
        Path file = folder.resolve("a.xmi");
        Student.open(file, Xmi.write(ScenarioFile.parse("a", "param N = 1").model()));
        Student.replace("param N = 1", "param N = 2");
        Screen.page().saveEditor(Screen.page().getActiveEditor(), false);
        assertThat(Files.readString(file)).startsWith("<?xml");
        assertThat(SourceText.read(file).text()).isEqualTo("param N = 2\n");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(file);
        }
    }

    @Test
    void anyOtherFileIsReplacedWholeWhenSaved() throws IOException {
        Path file = folder.resolve("notes.txt");
        Student.open(file, "old");
        // A write in place would show through this second name.
        Path before = Files.createLink(folder.resolve("before"), file);
        Student.replace("old", "new");
        Student.click("Save");
        assertThat(file).hasContent("new");
        assertThat(before).hasContent("old");
    }

    @Test
    void aStrayByteInACommentIsSavedAsItWas() throws IOException {
        Path file = Files.writeString(folder.resolve("a.scenario"), "param N = 1 // café", StandardCharsets.ISO_8859_1);
        Student.open(file);
        Student.awaitEditor("a.scenario");
        Student.replace("param N = 1", "param N = 2");
        Screen.page().saveEditor(Screen.page().getActiveEditor(), false);
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).isEqualTo("param N = 2 // café");
    }

    @Test
    void aFileThatIsNotUtf8IsNamedAndCannotBeChanged() throws IOException {
        Path file = Files.writeString(folder.resolve("a.scenario"), "param café = 1", StandardCharsets.ISO_8859_1);
        Student.open(file);
        Student.awaitEditor("a.scenario");
        assertThat(Screen.page().getActiveEditor().getAdapter(ITextEditor.class).isEditable())
                .isFalse();
        assertThat(Screen.all(Screen.window(), StyledText.class))
                .anyMatch(text -> text.getText().contains("not UTF-8"));
    }

    @Test
    void showsTheCompilersErrorsInAJavaFile() throws IOException {
        Student.open(folder.resolve("Mine.java"), "public class Mine {\n    int a = missing;\n}\n");
        awaitProblem("missing cannot be resolved");
        assertThat(Screen.in(PROBLEMS, Link.class).getText()).contains("Mine.java, line 2");
    }

    @Test
    void completesWhatTheKindOfAProtocolBrings() throws IOException {
        Student.open(folder.resolve("a.scenario"), "protocol p solves \"mutex\" { var x := y }");
        awaitProblem("'y'");

        assertThat(completed("protocol p solves \"mu")).isEqualTo("tex\"");
        assertThat(completed("protocol p solves \"mutex\" { on rel")).startsWith("ease {");
        assertThat(completed("protocol p solves \"mutex\" { when isWai")).isEqualTo("ting()");
        assertThat(completed("protocol p solves \"rpc\" { role ser")).startsWith("ver {");
    }

    @Test
    void repairsAndFollowsTheNamesOfAProtocol() throws IOException {
        Student.open(folder.resolve("a.scenario"), """
        protocol p {
          on News { }
          on start { send Nesw to neighbours }
        }
        algorithm "p" { }
        """);
        awaitProblem("did you mean 'News'?");
        followFix();
        awaitProblem("No problems");

        placeCursorAfter("send Ne");
        Student.execute("org.synclab.ui.editor.goToDefinition");
        assertThat(Student.selection().getStartLine()).isEqualTo(1);

        Student.choose("show", Map.of("view", IPageLayout.ID_OUTLINE));
        Screen.await(
                "the handlers in the outline",
                () -> Screen.view(IPageLayout.ID_OUTLINE).stream()
                        .flatMap(view -> Screen.all(view, Tree.class).stream())
                        .anyMatch(tree -> tree.getItemCount() > 0
                                && tree.getItem(0).getItemCount() == 2
                                && tree.getItem(0).getItem(1).getText().equals("on start")));
    }
}
