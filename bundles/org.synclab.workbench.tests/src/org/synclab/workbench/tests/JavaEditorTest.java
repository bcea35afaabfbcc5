package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.text.DefaultTextHover;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** JDT's help in the Java editor. */
@ExtendWith(FreshWorkbench.class)
class JavaEditorTest {
    private static final String PROBLEMS = "org.synclab.ui.editor.problems";
    private static final String OUTLINE = "org.eclipse.ui.views.ContentOutline";
    private static final String TEXT = """
        import org.synclab.mutex.MutexSite;

        public abstract class Mine extends MutexSite {
            // field
            void ask(String name) {
                // body
            }
        }
        """;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Student.open(folder.resolve("Mine.java"), TEXT);
    }

    /** Picks the first proposal with that beginning. */
    private static void complete(String typed, String proposal) {
        EditorTest.placeCursorAfter(typed);
        Student.execute(ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS);
        Supplier<List<TableItem>> items = () -> Stream.of(Display.getCurrent().getShells())
                .filter(shell -> shell != Screen.window())
                .flatMap(shell -> Screen.all(shell, Table.class).stream())
                .flatMap(table -> Stream.of(table.getItems()))
                .toList();
        Screen.await(
                () -> proposal + " in " + items.get(),
                () -> items.get().stream().anyMatch(item -> item.getText().startsWith(proposal)));
        TableItem item = items.get().stream()
                .filter(each -> each.getText().startsWith(proposal))
                .findFirst()
                .orElseThrow();
        item.getParent().setSelection(item);
        item.getParent().notifyListeners(SWT.DefaultSelection, new Event());
    }

    @Test
    void importsAnUnknownClass() {
        Student.replace("// field", "List<Integer> waiting;");
        EditorTest.awaitProblem("List cannot be resolved");
        assertThat(Screen.in(PROBLEMS, Link.class).getText()).contains("Import java.util.List");
        EditorTest.followFix();
        assertThat(Student.document().get())
                .startsWith("import java.util.List;\nimport org.synclab.mutex.MutexSite;\n");
    }

    @Test
    void completesTheApiTheJdkClassesAndOverrides() {
        Student.replace("// body", "name.isBl");
        complete("isBl", "isBlank(): boolean");
        Student.replace("name.isBlank()", "ent");
        complete("  ent", "enter()");
        Student.replace("enter()", "ArrayDe");
        complete("ArrayDe", "ArrayDeque");
        assertThat(Student.document().get())
                .startsWith("import java.util.ArrayDeque;\n")
                .contains("  ArrayDeque\n");

        Student.document().set(TEXT.replace("// field", "onReq"));
        complete("onReq", "onRequest()");
        assertThat(Student.document().get())
                .contains("    @Override\n    protected void onRequest() {\n        \n    }");
    }

    @Test
    void goesToDefinitionsHereAndInTheApi() {
        Student.replace("// body", "name.length(); enter();");
        EditorTest.placeCursorAfter("  na");
        Student.execute("org.synclab.ui.editor.goToDefinition");
        Screen.await("the parameter", () -> Student.selection().getOffset() == TEXT.indexOf("name"));

        EditorTest.placeCursorAfter("; ent");
        Student.execute("org.synclab.ui.editor.goToDefinition");
        Student.awaitEditor("MutexSite.java");
        assertThat(Student.selection().getText()).isEqualTo("enter");
    }

    @Test
    void explainsANameByItsJavadoc() throws ReflectiveOperationException {
        Student.replace("// body", "enter();");
        var viewer = (TextViewer) Screen.page().getActiveEditor().getAdapter(ITextOperationTarget.class);
        int offset = Student.document().get().indexOf("nter");
        // No event makes a viewer believe that the pointer has come to rest.
        Method hoverAt = TextViewer.class.getDeclaredMethod("getTextHover", int.class);
        hoverAt.setAccessible(true);
        assertThat(((DefaultTextHover) hoverAt.invoke(viewer, offset)).getHoverInfo(viewer, new Region(offset, 1)))
                .startsWith("void enter()\n\nEnters the critical section.");
    }

    @Test
    void outlinesAndIndents() {
        Student.choose("show", Map.of("view", OUTLINE));
        Screen.await(
                "the outline",
                () -> Screen.view(OUTLINE).stream()
                        .flatMap(view -> Screen.all(view, Tree.class).stream())
                        .anyMatch(tree -> tree.getItemCount() == 1
                                && tree.getItem(0).getText().equals("Mine")
                                && tree.getItem(0).getItem(0).getText().equals("ask(String)")));

        Student.replace("    void ask", "void  ask");
        EditorTest.placeCursorAfter("ask");
        Student.execute("org.synclab.ui.editor.format");
        assertThat(Student.document().get()).isEqualTo(TEXT);
    }
}
