package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Forms and tree edit the text, and follow it. */
@ExtendWith(FreshWorkbench.class)
class ModelPageTest {
    private static final String TEXT = """
            // Mine.
            param N = 3   // sites

            algorithm "maekawa" {
                sites = N /* all */
            }
            """;

    @TempDir
    Path folder;

    private Control page;

    private void openModelPage(String text) throws IOException {
        Student.open(folder.resolve("a.scenario"), text);
        Screen.page().activate(Screen.page().getActiveEditor());
        Control control = EditorTest.editorControl();
        while (!(control instanceof CTabFolder)) {
            control = control.getParent();
        }
        page = turnTo((CTabFolder) control, "Model");
    }

    private static Control turnTo(CTabFolder tabs, String title) {
        Event turn = new Event();
        turn.item = Stream.of(tabs.getItems())
                .filter(tab -> tab.getText().equals(title))
                .findFirst()
                .orElseThrow();
        tabs.setSelection((CTabItem) turn.item);
        tabs.notifyListeners(SWT.Selection, turn);
        return ((CTabItem) turn.item).getControl();
    }

    private <T> T find(Class<T> type, Predicate<T> wanted) {
        Screen.await(
                "a " + type.getSimpleName() + " on the Model page",
                () -> Screen.all(page, type).stream().anyMatch(wanted));
        return Screen.all(page, type).stream().filter(wanted).findFirst().orElseThrow();
    }

    /** The fields beside a caption. */
    private <T> List<T> row(String caption, Class<T> type) {
        Label label = find(Label.class, each -> each.getText().equals(caption));
        List<Control> siblings = List.of(label.getParent().getChildren());
        return Screen.all(siblings.get(siblings.indexOf(label) + 1), type);
    }

    private static void enter(Text field, String text) {
        field.setText(text);
        field.notifyListeners(SWT.DefaultSelection, new Event());
    }

    private void pick(String choice) {
        Combo list = find(Combo.class, each -> each.indexOf(choice) >= 0);
        list.select(list.indexOf(choice));
        list.notifyListeners(SWT.Selection, new Event());
    }

    private void press(String label) {
        find(Button.class, each -> label.equals(each.getText()) || label.equals(each.getToolTipText()))
                .notifyListeners(SWT.Selection, new Event());
    }

    private static String text() {
        return Student.document().get();
    }

    @Test
    void aFormEditChangesOnlyItsOwnTextAndSharesTheUndoHistory() throws IOException {
        openModelPage(TEXT);
        enter(row("hold", Text.class).getLast(), "9");
        String once = TEXT.replace("/* all */\n", "/* all */\n    hold = 5..9\n");
        assertThat(text()).isEqualTo(once);
        enter(find(Text.class, field -> field.getText().equals("3")), "4");
        assertThat(text()).isEqualTo(once.replace("N = 3", "N = 4"));

        // Undo must mean this editor, not the one that was opened last.
        IEditorPart editor = Screen.page().getActiveEditor();
        Student.open(folder.resolve("b.scenario"), "");
        Screen.page().activate(editor);
        Student.execute(IWorkbenchCommandConstants.EDIT_UNDO);
        assertThat(text()).isEqualTo(once);
        find(Text.class, field -> field.getText().equals("3"));
        Student.execute(IWorkbenchCommandConstants.EDIT_UNDO);
        assertThat(text()).isEqualTo(TEXT);
        Student.execute(IWorkbenchCommandConstants.EDIT_REDO);
        assertThat(text()).isEqualTo(once);
    }

    @Test
    void whatWasJustTypedIntoAFieldIsSavedAndRun() throws IOException {
        openModelPage(TEXT);
        Text sites = find(Text.class, field -> field.getText().equals("3"));
        assertThat(Screen.page().getActiveEditor().isDirty()).isFalse();
        sites.setText("4");
        Screen.page().saveEditor(Screen.page().getActiveEditor(), false);
        assertThat(folder.resolve("a.scenario")).content().contains("N = 4");
        sites.setText("7");
        Student.choose("run");
        Screen.awaitText(Screen.RESULT, "Finished");
        assertThat(Student.trace().origin().sources().values()).anyMatch(source -> source.contains("N = 7"));
    }

    @Test
    void theListOfAlgorithmsMarksTheWrongOnes() throws IOException {
        openModelPage(TEXT);
        pick("maekawa-naive (wrong on purpose)");
        assertThat(text()).contains("algorithm \"maekawa-naive\" {");
        Student.replace("maekawa-naive", "maekawa-textbook");
        find(Combo.class, list -> list.getText().equals("maekawa-textbook (wrong on purpose)"));
    }

    @Test
    void aWholeScenarioNeedsNoSyntax() throws IOException {
        openModelPage("");
        enter(row("Title", Text.class).getFirst(), "Say \"hi\"");
        pick("maekawa");
        pick("forever");
        pick("by hand (matrix)");
        Button box = find(Button.class, each -> "Site 3 is in the set of site 1".equals(each.getToolTipText()));
        box.setSelection(true);
        box.notifyListeners(SWT.Selection, new Event());
        enter(row("loss", Text.class).getFirst(), "0.1");
        press("Add Event");
        pick("partition");
        enter(find(Text.class, field -> field.getText().equals("1 | 2")), "1, 2 | 3");
        assertThat(text()).isEqualTo("""
                scenario "Say \\"hi\\""

                algorithm "maekawa" { requests = "forever"  quorums = [[1, 2, 3], [2, 3], [1, 3]] }

                network { loss = 0.1 }

                at 0 partition [1, 2], [3]
                """);

        press("Remove this event");
        pick("lamport");
        assertThat(text())
                .contains("algorithm \"lamport\" { requests = \"forever\" }")
                .doesNotContain("partition");
    }

    @Test
    void whatIsNoValueIsRefusedAndBrokenTextHidesTheForms() throws IOException {
        openModelPage(TEXT);
        enter(row("sites", Text.class).getFirst(), "3 } init {");
        assertThat(text()).isEqualTo(TEXT);
        find(Label.class, note -> note.getText().startsWith("Not applied"));

        Student.replace("param N = 3", "param N 3");
        find(Label.class, note -> note.getText().contains("Line 2: expected '='"));
        assertThat(Screen.all(page, Text.class)).isEmpty();
    }

    @Test
    void theTreesPropertiesEditTheText() throws IOException {
        openModelPage("init { spawn p() }\nprocess p() {\n  out(1); // one\n}\n");
        turnTo(find(CTabFolder.class, tabs -> true), "Tree");
        Tree tree = find(Tree.class, filled -> filled.getItemCount() > 0);
        Event choice = new Event();
        choice.item = tree.getItem(0).getItem(1);
        tree.setSelection((TreeItem) choice.item);
        tree.notifyListeners(SWT.Selection, choice);
        pick("true");
        enter(row("Name", Text.class).getFirst(), "server");
        assertThat(text()).isEqualTo("init { spawn server() }\ndaemon process server() {\n  out(1); // one\n}\n");

        Screen.await(
                "the new name in the tree",
                () -> tree.getItem(0).getItem(1).getText().contains("server"));
        Menu add = tree.getMenu();
        add.notifyListeners(SWT.Show, new Event());
        add.getItem(0).getMenu().getItem(0).notifyListeners(SWT.Selection, new Event());
        assertThat(text()).endsWith("  out(1); // one\n  out(\"job\", 1)\n}\n");
    }

    @Test
    void edgesAreDrawnWithTheMouseOrTheKeys() throws IOException {
        openModelPage("protocol p { }\nalgorithm \"p\" { sites = 4 }\n");
        pick("line");
        assertThat(text()).contains("network { topology = \"line\" }");

        // Site 1 is at the top of the circle, and site 3 at its bottom.
        Canvas graph = find(Canvas.class, canvas -> canvas.getClass() == Canvas.class && canvas.getSize().y > 100);
        int side = graph.getSize().y;
        mouse(graph, SWT.MouseDown, side / 2, 17);
        mouse(graph, SWT.MouseUp, side / 2, side - 17);
        assertThat(text()).contains("topology = [(1, 2), (2, 3), (3, 4), (1, 3)]");

        for (int key : new int[] {' ', SWT.ARROW_LEFT, ' '}) {
            Event press = new Event();
            press.keyCode = key;
            graph.notifyListeners(SWT.KeyDown, press);
        }
        assertThat(text()).contains("topology = [(1, 2), (3, 4), (1, 3)]");
        find(Combo.class, list -> list.getText().equals("by hand (edges)"));

        pick("star");
        pick("by hand (edges)");
        assertThat(text()).contains("topology = [(1, 2), (1, 3), (1, 4)]");
    }

    private static void mouse(Control control, int type, int x, int y) {
        Event mouse = new Event();
        mouse.button = 1;
        mouse.x = x;
        mouse.y = y;
        control.notifyListeners(type, mouse);
    }

    @Test
    void aProtocolIsBuiltInTheTree() throws IOException {
        openModelPage("algorithm \"mine\" { }\n");
        turnTo(find(CTabFolder.class, tabs -> true), "Tree");
        Tree tree = find(Tree.class, filled -> filled.getItemCount() > 0);

        add(tree, "protocol mine", "Protocol");
        add(tree, "var x := 0", "Variable");
        pick("true");
        awaitSelected(tree, "durable var x := 0");
        add(tree, "on Ping from j", "Handler of a Message");
        enter(row("Fields", Text.class).getFirst(), "n: int");
        enter(row("Sender", Text.class).getFirst(), "i");
        awaitSelected(tree, "on Ping(n: int) from i");
        add(tree, "send Ping(0) to neighbours", "Statement Inside", "send Ping(0) to neighbours");

        assertThat(text()).isEqualTo("""
        protocol mine {
          durable var x := 0
          on Ping(n: int) from i {
            send Ping(0) to neighbours
          }
        }
        algorithm "mine" { }
        """);
    }

    @Test
    void theTreeAddsAnEventAndOffersItsVerbs() throws IOException {
        openModelPage("algorithm \"central\" { }\n");
        turnTo(find(CTabFolder.class, tabs -> true), "Tree");
        Tree tree = find(Tree.class, filled -> filled.getItemCount() > 0);

        add(tree, "at 0 request 1", "Timeline Event", "request");
        assertThat(tree.getSelection()[0].getImage()).isNotNull();
        pick("cut");
        awaitSelected(tree, "at 0 cut 1 -> 2");
    }

    private static void add(Tree tree, String added, String... labels) {
        Menu menu = tree.getMenu();
        menu.notifyListeners(SWT.Show, new Event());
        for (String label : labels) {
            MenuItem item = Stream.of(menu.getItems())
                    .filter(each -> each.getText().equals(label))
                    .findFirst()
                    .orElseThrow();
            menu = item.getMenu();
            item.notifyListeners(SWT.Selection, new Event());
        }
        awaitSelected(tree, added);
    }

    private static void awaitSelected(Tree tree, String label) {
        Screen.await(
                "'" + label + "' selected in the tree",
                () -> tree.getSelectionCount() == 1
                        && tree.getSelection()[0].getText().equals(label));
    }
}
