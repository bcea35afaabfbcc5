package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.IModelResourceHandler;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.ui.views.ViewIds;

/** The modes, and what the window remembers of them. */
@ExtendWith(FreshWorkbench.class)
class LayoutTest {
    private static int editorWidth() {
        Screen.window().layout(true, true);
        return EditorTest.editorControl().getParent().getSize().x;
    }

    @Test
    void oneClickLeadsFromAnyModeToAnyOther() {
        Student.click("Run");
        Screen.awaitText(Screen.RESULT, "Finished");
        int besideResults = editorWidth();
        Student.click("Sweep");
        assertThat(Screen.view(ViewIds.SWEEP)).isPresent();
        Student.click("Results");
        assertThat(Screen.view(ViewIds.DIAGRAM)).isPresent();

        Student.runs().history().forEach(Student.runs()::forget);
        Screen.await("room for the editor", () -> editorWidth() > 1.5 * besideResults);
    }

    @Test
    void anArrangementIsKeptForTheNextStartUntilItIsReset() throws IOException {
        Student.click("Results");
        MUIElement diagram = Screen.page()
                .findView(ViewIds.DIAGRAM)
                .getSite()
                .getService(MPart.class)
                .getCurSharedRef()
                .getParent();
        diagram.setContainerData("7123");
        Student.click("Examples");
        assertThat(savedLayout()).contains("containerData=\"7123\"").doesNotContain("workbench.toolbar");

        Student.choose("resetLayout");
        assertThat(savedLayout()).doesNotContain("7123\"");
    }

    /** What the platform writes on exit, and reads at the next start. */
    private static String savedLayout() throws IOException {
        PlatformUI.getWorkbench().getService(IModelResourceHandler.class).save();
        return Files.readString(
                Platform.getLocation().toPath().resolve(".metadata/.plugins/org.eclipse.e4.workbench/workbench.xmi"));
    }

    @Test
    void filesAndTheWizardsFollowTheFileInFront(@TempDir Path folder) throws IOException {
        Student.open(folder.resolve("a.scenario"), "");
        Student.choose("show", Map.of("view", Screen.FILES));
        assertThat(Screen.page().findView(Screen.FILES).getTitle()).isEqualTo("Files in " + folder.getFileName());
        Student.inDialog(
                () -> Student.choose("newScenario"),
                wizard -> assertThat(Screen.all(wizard, Text.class))
                        .anyMatch(field -> field.getText().equals(folder.toString())));
    }

    @Test
    void preferencesRefuseAProxyThatIsNoHostAndKeepTheMemoryLimit() throws IOException {
        Student.inDialogs(
                () -> Student.choose("preferences"),
                List.of(
                        page -> {
                            Text proxy = Screen.all(page, Text.class).getFirst();
                            proxy.setText("no host");
                            Student.push(page, "OK");
                            proxy.setText("");
                            Screen.all(page, Combo.class).getLast().select(2);
                            Student.push(page, "OK");
                        },
                        refusal -> assertThat(Screen.words(refusal)).contains("host's name")));
        Path limit = Path.of(System.getProperty("synclab.home"), "window-memory");
        assertThat(limit).hasContent("2");
        Files.delete(limit);
    }
}
