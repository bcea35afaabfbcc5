package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorPart;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.synclab.ui.views.ViewIds;

/**
 * Begins each test as the workbench starts, on the first example beside the welcome page, and fails it if anything was
 * logged. Nothing here opens that example, so whichever test runs first proves that the product does.
 */
final class FreshWorkbench implements BeforeEachCallback, AfterEachCallback {
    private static final String FIRST = "ricart-agrawala.scenario";

    private IEditorPart first;
    private String original;

    @Override
    public void beforeEach(ExtensionContext context) {
        Student.awaitEditor(FIRST);
        Screen.await("the welcome page", () -> Screen.view(Screen.WELCOME).isPresent());
        first = Screen.page().getActiveEditor();
        original = Student.document().get();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        Arrays.stream(Screen.page().getEditorReferences())
                .map(reference -> reference.getEditor(false))
                .filter(editor -> editor != first)
                .forEach(editor -> Screen.page().closeEditor(editor, false));
        Screen.page().activate(first);
        if (!Student.document().get().equals(original)) {
            Student.document().set(original);
            Screen.page().saveEditor(first, false);
        }
        if (!Student.runs().history().isEmpty()) {
            Student.choose("show", Map.of("view", ViewIds.CHARTS));
        }
        Student.runs().history().forEach(Student.runs()::forget);
        Student.choose("show", Map.of("view", Screen.WELCOME));
        Path log = Platform.getLogFileLocation().toPath();
        String logged = Files.exists(log) ? Files.readString(log) : "";
        Files.deleteIfExists(log);
        assertThat(logged).as("the error log").isEmpty();
    }
}
