package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.model.Algorithm;
import org.synclab.model.Block;
import org.synclab.model.Break;
import org.synclab.model.If;
import org.synclab.model.Init;
import org.synclab.model.ProcessDef;
import org.synclab.model.Return;
import org.synclab.model.Statement;
import org.synclab.ui.editor.internal.assist.Edits;

/** The tree's Add menu: declarations, and statements inside or after the selected object. */
final class Additions {
    private static final List<Starter> OF_ANY = List.of(
            new Starter("Param", "N", "param %s = 3"),
            new Starter("Invariant", "safe", "invariant %s: true"),
            new Starter("Expectation of a Run", "", "expect run: not violation and not deadlock"),
            new Starter("Expectation of a Check", "", "expect check: not violation and not deadlock"));
    private static final Starter INIT = new Starter("Init", "", "init {\n}");
    private static final List<Starter> ROUTINES = List.of(
            new Starter("Process", "worker", "process %s() {\n}"), new Starter("Proc", "helper", "proc %s() {\n}"));
    private static final List<String> STATEMENTS = List.of(
            "out(\"job\", 1)",
            "in(\"job\", x)",
            "read(\"job\", x)",
            "eval(\"job\", 1)",
            "x := 0",
            "print \"text\"",
            "assert true",
            "sleep 1",
            "if true {\n}",
            "while true {\n}",
            "for i := 1 to 3 {\n}",
            "loop forever\nend loop",
            "section work {\n}",
            "critical {\n}",
            "break",
            "return");
    private static final int MOST_ROUTINES = 10;

    private final Consumer<Supplier<String>> editor;

    /** A new declaration, with a stem for its name where it has one. */
    private record Starter(String label, String stem, String template) {}

    /** The editor is handed each choice as the text that it leads to. */
    Additions(Consumer<Supplier<String>> editor) {
        this.editor = editor;
    }

    /** Fills a menu with what can be added while that object is selected. */
    void fill(Menu menu, ScenarioFile file, EObject selected) {
        Stream.of(menu.getItems()).forEach(MenuItem::dispose);
        if (file.first(Algorithm.class).isEmpty()) {
            Block body = body(selected);
            statements(menu, "Statement Inside", file, body, body == null ? 0 : lastPlace(body));
            Block around = selected instanceof Statement statement && !endsBlock(statement)
                    ? (Block) selected.eContainer()
                    : null;
            statements(
                    menu,
                    "Statement After",
                    file,
                    around,
                    around == null ? 0 : around.getStatements().indexOf(selected) + 1);
            new MenuItem(menu, SWT.SEPARATOR);
            if (file.first(Init.class).isEmpty()) {
                declaration(menu, file, INIT);
            }
            ROUTINES.forEach(starter -> declaration(menu, file, starter));
        }
        OF_ANY.forEach(starter -> declaration(menu, file, starter));
    }

    private void declaration(Menu menu, ScenarioFile file, Starter starter) {
        item(
                menu,
                starter.label(),
                () -> Edits.add(file, starter.template().replace("%s", Form.freshName(file, starter.stem()))));
    }

    private void statements(Menu menu, String label, ScenarioFile file, @Nullable Block block, int index) {
        MenuItem cascade = new MenuItem(menu, SWT.CASCADE);
        cascade.setText(label);
        cascade.setEnabled(block != null);
        if (block != null) {
            Menu choices = new Menu(cascade);
            cascade.setMenu(choices);
            Stream<String> calls = Stream.concat(
                    file.all(ProcessDef.class).stream().map(process -> "spawn " + Syntax.signature(process)),
                    file.procs().stream().map(Syntax::signature));
            Stream.concat(STATEMENTS.stream(), calls.limit(MOST_ROUTINES))
                    .filter(text -> index == block.getStatements().size()
                            || !List.of("break", "return").contains(text))
                    .forEach(text -> item(choices, text.replace("\n", " … "), () -> Edits.insert(block, index, text)));
        }
    }

    private void item(Menu menu, String label, Supplier<String> text) {
        MenuItem item = new MenuItem(menu, SWT.PUSH);
        item.setText(label);
        item.addListener(SWT.Selection, event -> editor.accept(text));
    }

    /** The block of a routine, a loop, a section or a branch; for an {@code if}, that of its first branch. */
    private static @Nullable Block body(EObject object) {
        return switch (object) {
            case Block block -> block;
            case If choice -> choice.getBranches().getFirst().getBody();
            default ->
                object.eContents().stream()
                        .filter(Block.class::isInstance)
                        .map(Block.class::cast)
                        .findFirst()
                        .orElse(null);
        };
    }

    private static int lastPlace(Block block) {
        return (int) block.getStatements().stream()
                .takeWhile(each -> !endsBlock(each))
                .count();
    }

    private static boolean endsBlock(Statement statement) {
        return statement instanceof Break || statement instanceof Return;
    }
}
