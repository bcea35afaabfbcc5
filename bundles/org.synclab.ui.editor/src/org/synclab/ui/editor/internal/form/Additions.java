package org.synclab.ui.editor.internal.form;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.synclab.language.Protocols;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.model.Algorithm;
import org.synclab.model.Block;
import org.synclab.model.Break;
import org.synclab.model.If;
import org.synclab.model.Init;
import org.synclab.model.Members;
import org.synclab.model.ProcessDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Return;
import org.synclab.model.Statement;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;

/** The tree's Add menu: declarations, timeline events, members of protocols, and statements inside or after the selected object. */
final class Additions {
    private static final List<Starter> OF_ANY = List.of(
            new Starter("Param", "N", "param %s = 3"),
            new Starter("Invariant", "safe", "invariant %s: true"),
            new Starter("Expectation of a Run", "", "expect run: not violation and not deadlock"),
            new Starter("Expectation of a Check", "", "expect check: not violation and not deadlock"));
    private static final Starter INIT = new Starter("Init", "", "init {\n}");
    private static final Starter PROCESS = new Starter("Process", "worker", "process %s() {\n}");
    private static final Starter SPACE = new Starter("Space", "jobs", "space %s");
    private static final Starter PROC = new Starter("Proc", "helper", "proc %s() {\n}");
    private static final Starter PROTOCOL = new Starter("Protocol", "mine", "protocol %s {\n}");
    private static final List<Starter> MEMBERS = List.of(
            new Starter("Variable", "x", "var %s := 0"),
            new Starter("Handler of a Message", "Ping", "on %s from j {\n}"),
            new Starter("Handler of an Event", "", "on start {\n}"),
            new Starter("Rule", "", "when false {\n}"),
            new Starter("Waiting Condition", "", "waiting while false"));
    private static final List<Starter> OUTSIDE_ROLES =
            List.of(new Starter("Option", "limit", "option %s = 1"), new Starter("Role", "server", "role %s {\n}"));
    private static final List<String> OF_LINDA = List.of(
            "out(\"job\", 1)",
            "in(\"job\", x)",
            "read(\"job\", x)",
            "eval(\"job\", 1)",
            "sleep 1",
            "section work {\n}",
            "critical {\n}");
    private static final List<String> STATEMENTS = List.of(
            "x := 0",
            "print \"text\"",
            "assert true",
            "if true {\n}",
            "while true {\n}",
            "for i := 1 to 3 {\n}",
            "for x in {1, 2} {\n}",
            "loop forever\nend loop",
            "break",
            "return");
    private static final int MOST_ROUTINES = 10;

    private final Consumer<Supplier<String>> editor;

    /** A new declaration, with a stem for its name where it has one. */
    private record Starter(String label, String stem, String template) {
        String text(ScenarioFile file) {
            return template.replace("%s", Form.freshName(file, stem));
        }
    }

    /** The editor is handed each choice as the text that it leads to. */
    Additions(Consumer<Supplier<String>> editor) {
        this.editor = editor;
    }

    /** Fills a menu with what can be added while that object is selected. */
    void fill(Menu menu, Analysis shown, EObject selected) {
        ScenarioFile file = shown.file();
        Stream.of(menu.getItems()).forEach(MenuItem::dispose);
        boolean linda =
                file.first(Algorithm.class).isEmpty() && file.protocols().isEmpty();
        if (linda || !file.protocols().isEmpty()) {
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
            members(menu, file, selected);
            new MenuItem(menu, SWT.SEPARATOR);
            if (linda && file.first(Init.class).isEmpty()) {
                declaration(menu, file, INIT);
            }
            (linda ? List.of(PROCESS, PROC, SPACE) : List.of(PROC))
                    .forEach(starter -> declaration(menu, file, starter));
        }
        if (!Form.hasProgram(file)) {
            declaration(menu, file, PROTOCOL);
        }
        OF_ANY.forEach(starter -> declaration(menu, file, starter));
        if (!TimelineForm.verbs(shown).isEmpty()) {
            MenuItem events = new MenuItem(menu, SWT.CASCADE);
            events.setText("Timeline Event");
            events.setMenu(new Menu(events));
            TimelineForm.verbs(shown)
                    .forEach(verb ->
                            item(events.getMenu(), verb, () -> Edits.add(file, TimelineForm.entry(shown, verb))));
        }
    }

    private void declaration(Menu menu, ScenarioFile file, Starter starter) {
        item(menu, starter.label(), () -> Edits.add(file, starter.text(file)));
    }

    /** A member goes after the selected one, or at the end of the selected protocol or role. */
    private void members(Menu menu, ScenarioFile file, EObject selected) {
        EObject member = selected;
        for (EObject outer = selected; outer != null; member = outer, outer = outer.eContainer()) {
            if (outer instanceof Members owner) {
                int index = member instanceof ProtocolMember && member != owner
                        ? owner.getMembers().indexOf(member) + 1
                        : owner.getMembers().size();
                new MenuItem(menu, SWT.SEPARATOR);
                Stream.concat(
                                MEMBERS.stream(),
                                owner instanceof ProtocolDef ? OUTSIDE_ROLES.stream() : Stream.<Starter>of())
                        .forEach(starter ->
                                item(menu, starter.label(), () -> Edits.insert(owner, index, starter.text(file))));
                return;
            }
        }
    }

    private static Stream<String> sendings(ProtocolDef protocol) {
        return Protocols.messages(protocol).values().stream()
                .map(List::getFirst)
                .map(handler -> "send " + handler.getName()
                        + (handler.getFields().isEmpty()
                                ? ""
                                : "("
                                        + String.join(
                                                ", ",
                                                Collections.nCopies(
                                                        handler.getFields().size(), "0")) + ")")
                        + " to neighbours");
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
            List<ProtocolDef> senders =
                    Protocols.around(block) instanceof ProtocolDef own ? List.of(own) : file.protocols();
            Stream<String> particular = senders.isEmpty()
                    ? OF_LINDA.stream()
                    : senders.stream().flatMap(Additions::sendings).distinct().limit(MOST_ROUTINES);
            Stream.concat(Stream.concat(particular, STATEMENTS.stream()), calls.limit(MOST_ROUTINES))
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
