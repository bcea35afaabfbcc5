package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Xmi;

/** Nothing that was typed is lost, in any of the editors. */
@ExtendWith(FreshWorkbench.class)
class SavingTest {
    private static final List<String> NAMES = List.of("a.scenario", "A.java", "a.txt");

    @TempDir
    Path folder;

    /** Changes a file both in its editor and on disk, where it keeps its time and size. */
    private Path conflict(String name) throws IOException {
        Path file = folder.resolve(name);
        Student.open(file, "// before");
        Student.replace("before", "mine");
        FileTime time = Files.getLastModifiedTime(file);
        Files.writeString(file, "// theirs");
        Files.setLastModifiedTime(file, time);
        return file;
    }

    private static IEditorPart editor() {
        return Screen.page().getActiveEditor();
    }

    private static void saveAnd(String answer) {
        Student.inDialog(() -> Student.choose("save"), question -> {
            assertThat(Screen.all(question, Button.class))
                    .extracting(button -> button.getText().replace("&", ""))
                    .containsExactlyInAnyOrder("Overwrite", "Reload", "Save As…", "Cancel");
            Student.push(question, answer);
        });
    }

    /** Goes to another editor and back, which is when a file is looked at again. */
    private static void comeBack() {
        IEditorPart editor = editor();
        Screen.page().activate(Screen.page().getEditorReferences()[0].getEditor(false));
        Screen.page().activate(editor);
    }

    @Test
    void overwriteKeepsTheEditorsText() throws IOException {
        for (String name : NAMES) {
            Path file = conflict(name);
            saveAnd("Cancel");
            assertThat(file).hasContent("// theirs");
            saveAnd("Overwrite");
            assertThat(file).hasContent("// mine");
            assertThat(editor().isDirty()).isFalse();
        }
    }

    @Test
    void reloadTakesTheFilesTextAndCanBeUndone() throws IOException {
        for (String name : NAMES) {
            Path file = conflict(name);
            saveAnd("Reload");
            assertThat(Student.document().get()).isEqualTo("// theirs");
            assertThat(editor().isDirty()).isFalse();
            editor().getAdapter(ITextOperationTarget.class).doOperation(ITextOperationTarget.UNDO);
            Student.choose("save");
            assertThat(file).hasContent("// mine");
        }
    }

    @Test
    void exitAsksTooAndStaysIfThatIsCancelled() throws IOException {
        Path file = conflict("a.scenario");
        Student.inDialogs(
                () -> assertThat(PlatformUI.getWorkbench().close()).isFalse(),
                List.of(question -> Student.push(question, "Save"), question -> Student.push(question, "Cancel")));
        assertThat(Student.document().get()).isEqualTo("// mine");
        IEditorPart editor = editor();
        Student.inDialogs(
                () -> assertThat(Screen.page().closeEditor(editor, true)).isTrue(),
                List.of(question -> Student.push(question, "Save"), question -> Student.push(question, "Overwrite")));
        assertThat(file).hasContent("// mine");
    }

    @Test
    void aFileThatCannotBeReloadedLeavesTheTextInTheEditor() throws IOException {
        Files.write(conflict("a.scenario"), new byte[] {0});
        Student.inDialogs(
                () -> Student.choose("save"),
                List.of(
                        question -> Student.push(question, "Reload"),
                        notice -> assertThat(Screen.words(notice)).contains("not UTF-8")));
        Student.inDialogs(SavingTest::comeBack, List.of());
        assertThat(Student.document().get()).isEqualTo("// mine");
        assertThat(editor().isDirty()).isTrue();
    }

    @Test
    void anUnchangedEditorFollowsItsFileAndOutlivesIt() throws IOException {
        Path file = folder.resolve("a.scenario");
        Student.open(file, "// before");
        Files.writeString(file, "// theirs");
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
        comeBack();
        Screen.await("the new text", () -> Student.document().get().equals("// theirs"));
        Files.delete(file);
        comeBack();
        Screen.await("the mark of unsaved text", editor()::isDirty);
        Student.choose("save");
        assertThat(file).hasContent("// theirs");
    }

    @Test
    void xmiKeepsCommentsAndOffersAWayOutForBrokenText() throws IOException {
        Path file = folder.resolve("a.xmi");
        Student.open(file, Xmi.write(ScenarioFile.parse("a", "param N = 1").model()));
        Student.replace("param N = 1", "param N = 2 // sites");
        Student.choose("save");
        assertThat(SourceText.read(file).text()).isEqualTo("param N = 2 // sites\n");
        Student.replace("= 2", "=");
        Student.inDialog(
                () -> Student.choose("save"),
                refusal -> assertThat(Screen.all(refusal, Button.class))
                        .extracting(Button::getText)
                        .contains("Save &As…"));
        assertThat(editor().isDirty()).isTrue();
    }

    @Test
    void textThatWasUnsavedAtACrashComesBack() throws Exception {
        Path copies = Platform.getStateLocation(Platform.getBundle("org.synclab.ui.editor"))
                .toPath()
                .resolve("unsaved");
        Supplier<List<File>> kept =
                () -> List.of(Optional.ofNullable(copies.toFile().listFiles((in, name) -> name.endsWith(".txt")))
                        .orElse(new File[0]));
        Path file = conflict("a.scenario");
        Screen.await("a copy of the text", () -> !kept.get().isEmpty());
        Path left = Files.copy(kept.get().getFirst().toPath(), folder.resolve("left"));
        Screen.page().closeEditor(editor(), false);
        assertThat(kept.get()).isEmpty();

        Files.move(left, copies.resolve(Integer.MAX_VALUE + "-crashed.txt"));
        IStartup rescue = (IStartup)
                Stream.of(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.startup"))
                        .filter(each -> each.getContributor().getName().equals("org.synclab.ui.editor"))
                        .findFirst()
                        .orElseThrow()
                        .createExecutableExtension("class");
        rescue.earlyStartup();
        Student.awaitEditor("a.scenario");
        Shell notice = Stream.of(Display.getCurrent().getShells())
                .filter(shell -> Screen.words(shell).contains("a.scenario was unsaved"))
                .findFirst()
                .orElseThrow();
        notice.close();
        assertThat(Student.document().get()).isEqualTo("// mine");
        saveAnd("Overwrite");
        assertThat(file).hasContent("// mine");
        assertThat(kept.get()).isEmpty();
    }
}
