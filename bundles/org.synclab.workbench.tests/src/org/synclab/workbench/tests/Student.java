package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.texteditor.ITextEditor;
import org.synclab.trace.Trace;
import org.synclab.ui.views.RunService;

/** What a user does. */
final class Student {
    private Student() {}

    /** Clicks the toolbar's, a view's or the welcome page's button with that label, once it is enabled. */
    static void click(String label) {
        Supplier<Optional<Canvas>> button = () -> Screen.all(Screen.window(), Canvas.class).stream()
                .filter(canvas -> label.equals(canvas.getData()) && canvas.isEnabled())
                .findFirst();
        Screen.await("the button " + label, () -> button.get().isPresent());
        Event click = new Event();
        click.button = 1;
        button.get().orElseThrow().notifyListeners(SWT.MouseUp, click);
    }

    /** Pushes a view's native button, once it is enabled. */
    static void push(String view, String label) {
        push(Screen.in(view, Control.class), label);
    }

    static void push(Control root, String label) {
        Supplier<Optional<Button>> button = () -> Screen.all(root, Button.class).stream()
                .filter(each ->
                        each.isEnabled() && each.getText().replace("&", "").equals(label))
                .findFirst();
        Screen.await("the button " + label, () -> button.get().isPresent());
        button.get().orElseThrow().notifyListeners(SWT.Selection, new Event());
    }

    /** Follows a link in a view's text by the keyboard. */
    static void follow(String view, String link) {
        Screen.awaitText(view, link);
        StyledText text = Screen.in(view, StyledText.class);
        text.setSelection(0);
        for (int tabs = 0; !text.getSelectionText().startsWith(link); tabs++) {
            assertThat(tabs).as("presses of Tab to reach " + link).isLessThan(200);
            traverse(text, SWT.TRAVERSE_TAB_NEXT);
        }
        traverse(text, SWT.TRAVERSE_RETURN);
    }

    static void press(Control control, int key) {
        Event press = new Event();
        press.keyCode = key;
        press.character = (key & SWT.KEYCODE_BIT) == 0 ? (char) key : 0;
        control.notifyListeners(SWT.KeyDown, press);
    }

    /** Chooses a menu's entry, by the name of its command. */
    static void choose(String command) {
        choose(command, Map.of());
    }

    static void choose(String command, Map<String, String> parameters) {
        execute("org.synclab.workbench." + command, parameters);
    }

    /** The same for another bundle's command, by its whole id. */
    static void execute(String id) {
        execute(id, Map.of());
    }

    private static void execute(String id, Map<String, String> parameters) {
        ICommandService commands = PlatformUI.getWorkbench().getService(ICommandService.class);
        try {
            PlatformUI.getWorkbench()
                    .getService(IHandlerService.class)
                    .executeCommand(ParameterizedCommand.generateCommand(commands.getCommand(id), parameters), null);
        } catch (CommandException e) {
            throw new AssertionError(id + " cannot be chosen", e);
        }
    }

    /** Does something that opens a dialog, and answers it. The dialog is closed afterwards if it is still open. */
    static void inDialog(Runnable opening, Consumer<Shell> answer) {
        inDialogs(opening, List.of(answer));
    }

    /** The same for dialogs that follow one another. */
    static void inDialogs(Runnable opening, List<Consumer<Shell>> answers) {
        Display display = Display.getCurrent();
        List<CompletableFuture<Void>> answered = new ArrayList<>();
        Listener onShow = event -> {
            if (event.widget instanceof Shell dialog && dialog.getData() instanceof Dialog) {
                Consumer<Shell> answer = answered.size() < answers.size()
                        ? answers.get(answered.size())
                        : extra -> fail("One dialog too many: " + Screen.words(extra));
                answered.add(CompletableFuture.supplyAsync(() -> answerAndClose(dialog, answer), display::asyncExec));
            }
        };
        display.addFilter(SWT.Show, onShow);
        try {
            opening.run();
            Screen.await(
                    "a dialog",
                    () -> answered.size() >= answers.size() && answered.stream().allMatch(CompletableFuture::isDone));
            answered.forEach(CompletableFuture::join);
        } finally {
            display.removeFilter(SWT.Show, onShow);
        }
    }

    static void open(Path file) {
        choose("open", Map.of("file", file.toString()));
    }

    /** Writes a file, and opens it in the editor. */
    static void open(Path file, String text) throws IOException {
        Files.writeString(file, text);
        open(file);
        awaitEditor(file.getFileName().toString());
    }

    static void awaitEditor(String name) {
        Screen.await(
                "the editor of " + name,
                () -> Screen.page().getActiveEditor() != null
                        && Screen.page()
                                .getActiveEditor()
                                .getEditorInput()
                                .getName()
                                .equals(name));
    }

    /** Changes the text in the editor, and does not save it. */
    static void replace(String old, String replacement) {
        assertThat(document().get()).contains(old);
        document().set(document().get().replace(old, replacement));
    }

    static IDocument document() {
        return editor().getDocumentProvider().getDocument(editor().getEditorInput());
    }

    static ITextSelection selection() {
        return (ITextSelection) editor().getSelectionProvider().getSelection();
    }

    static RunService runs() {
        return Screen.page().getWorkbenchWindow().getService(RunService.class);
    }

    /** The trace in the diagram. */
    static Trace trace() {
        return runs().trace().orElseThrow();
    }

    private static ITextEditor editor() {
        return Screen.page().getActiveEditor().getAdapter(ITextEditor.class);
    }

    private static Void answerAndClose(Shell dialog, Consumer<Shell> answer) {
        try {
            answer.accept(dialog);
            return null;
        } finally {
            if (!dialog.isDisposed()) {
                dialog.close();
            }
        }
    }

    private static void traverse(Control control, int how) {
        Event key = new Event();
        key.detail = how;
        control.notifyListeners(SWT.Traverse, key);
    }
}
