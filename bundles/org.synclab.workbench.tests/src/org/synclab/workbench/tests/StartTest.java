package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.workbench.tests.Screen.MANUAL;
import static org.synclab.workbench.tests.Screen.RESULT;
import static org.synclab.workbench.tests.Screen.await;
import static org.synclab.workbench.tests.Screen.awaitText;
import static org.synclab.workbench.tests.Student.choose;
import static org.synclab.workbench.tests.Student.click;
import static org.synclab.workbench.tests.Student.trace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.ui.views.ViewIds;
import org.synclab.ui.views.widgets.Look;

@ExtendWith(FreshWorkbench.class)
class StartTest {
    @TempDir
    Path folder;

    @Test
    void theNewScenarioWizardMakesOneThatPassesItsTest() {
        finishWizard("newScenario", "mine", "Linda program");
        Student.awaitEditor("mine.scenario");

        click("Test");

        awaitText(RESULT, "1 of 1 expectation met");
    }

    @Test
    void theNewAlgorithmWizardOffersAProtocolFirst() {
        Student.inDialog(
                () -> choose("newAlgorithm"),
                wizard -> fillAndFinish(
                        wizard,
                        "mine",
                        Screen.all(wizard, Table.class).getFirst().getItem(0).getText()));
        Student.awaitEditor("mine.scenario");
        assertThat(Student.document().get()).contains("protocol mine solves \"mutex\"");

        click("Run");

        awaitText(RESULT, "Finished");
    }

    @Test
    void aWizardNeverOverwritesAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.scenario"), "// my work");

        Student.inDialog(() -> choose("newScenario"), wizard -> {
            fillAndFinish(wizard, "mine", "Linda program");
            assertThat(Screen.all(wizard, Text.class))
                    .extracting(Text::getText)
                    .anyMatch(text -> text.contains("a file of that name is in the way"));
        });

        assertThat(file).hasContent("// my work");
    }

    @Test
    void anUnsavedEditToACopiedAlgorithmTakesEffectAtTheNextCheck() {
        finishWizard("newAlgorithm", "Mine", "A copy of Ricart-Agrawala");
        Student.awaitEditor("Mine.java");
        click("Run");
        awaitText(RESULT, "Finished");

        Student.replace("deferred.add(from);", "send(from, new Reply());");
        click("Check");

        awaitText(RESULT, "Found a violation");
        assertThat(trace().origin().algorithm()).isEqualTo("Mine.java");
    }

    @Test
    void aChangedCopyOfAnExampleIsKeptBesideAFreshOne() throws IOException {
        click("Semaphore");
        Student.awaitEditor("semaphore.scenario");
        Path copy = Path.of(((IURIEditorInput) Screen.page().getActiveEditor().getEditorInput()).getURI());
        String original = Student.document().get();
        Student.document().set("// my work");
        click("Save");
        Screen.page().closeEditor(Screen.page().getActiveEditor(), false);

        Student.inDialog(() -> click("Semaphore"), question -> Student.push(question, "Make a Fresh Copy"));

        Student.awaitEditor("semaphore-2.scenario");
        assertThat(Student.document().get()).isEqualTo(original);
        assertThat(copy).hasContent("// my work");
    }

    @Test
    void anOpenedFolderIsListedAndLeftAsItIs() throws IOException {
        Files.writeString(folder.resolve("b.scenario"), "");
        Files.createDirectory(folder.resolve("week 1"));

        Student.open(folder);

        await(
                "the folder's files",
                () -> Stream.of(Screen.in(Screen.FILES, Tree.class).getItems())
                        .map(TreeItem::getText)
                        .toList()
                        .equals(List.of("week 1", "b.scenario")));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("week 1", "b.scenario");
    }

    @Test
    void everyPageOfTheManualShowsUnderItsTitle() {
        click("Manual");
        Combo titles = Screen.in(MANUAL, Combo.class);
        await("the list of pages", () -> titles.getItemCount() > 2);

        for (int page = 0; page < titles.getItemCount(); page++) {
            String title = titles.getItem(page);
            titles.select(page);
            titles.notifyListeners(SWT.Selection, new Event());
            await(title, () -> Screen.in(MANUAL, StyledText.class).getLine(0).equals(title));
        }
    }

    @Test
    void theMenusAreOnlyThoseOfSyncLab() {
        assertThat(Screen.window().getMenuBar().getItems())
                .extracting(item -> item.getText().replace("&", ""))
                .containsExactly("File", "Edit", "Run", "View", "Tools", "Help");
    }

    @Test
    void oneKeyEnlargesEverythingAndBringsItBack() {
        click("Run");
        awaitText(RESULT, "Finished");
        List<Control> controls = List.of(
                (Control) Screen.page()
                        .getActiveEditor()
                        .getAdapter(ITextEditor.class)
                        .getAdapter(Control.class),
                Screen.in(RESULT, StyledText.class),
                Screen.in(Screen.FILES, Tree.class));
        List<Integer> usual = heights(controls);

        choose("lectureHall");
        List<Integer> large = heights(controls);
        double scale = Look.scale();
        choose("lectureHall");

        assertThat(scale).isEqualTo(1.5);
        assertThat(large)
                .isEqualTo(
                        usual.stream().map(height -> Math.round(height * 1.5f)).toList());
        assertThat(heights(controls)).isEqualTo(usual);
    }

    @Test
    void theThemeChangesToDarkAndBackWithItsTables() {
        click("Run");
        awaitText(RESULT, "Finished");
        choose("show", Map.of("view", ViewIds.VARIABLES));
        Control table = Screen.in(ViewIds.VARIABLES, Table.class);
        int half = table.getSize().x * table.getSize().y / 2;
        click("Theme");
        await("dark views", () -> Screen.darkPixels(RESULT) > half && Screen.darkPixels(ViewIds.VARIABLES) > half);
        await(
                "the system's dark colours",
                () -> !SWT.getPlatform().equals("gtk")
                        || table.getDisplay()
                                        .getSystemColor(SWT.COLOR_LIST_BACKGROUND)
                                        .getRed()
                                < 128);
        click("Theme");
        await("light views", () -> Screen.darkPixels(RESULT) < half && Screen.darkPixels(ViewIds.VARIABLES) < half);
    }

    private static List<Integer> heights(List<Control> controls) {
        return controls.stream()
                .map(control -> control.getFont().getFontData()[0].getHeight())
                .toList();
    }

    private void finishWizard(String command, String name, String start) {
        Student.inDialog(() -> choose(command), wizard -> fillAndFinish(wizard, name, start));
    }

    private void fillAndFinish(Shell wizard, String name, String start) {
        List<Text> fields = Screen.all(wizard, Text.class).stream()
                .filter(Text::getEditable)
                .toList();
        fields.get(0).setText(name);
        fields.get(1).setText(folder.toString());
        Table starts = Screen.all(wizard, Table.class).getFirst();
        starts.setSelection(Stream.of(starts.getItems())
                .filter(item -> item.getText().equals(start))
                .findFirst()
                .orElseThrow());
        starts.notifyListeners(SWT.Selection, new Event());
        wizard.getDefaultButton().notifyListeners(SWT.Selection, new Event());
    }
}
