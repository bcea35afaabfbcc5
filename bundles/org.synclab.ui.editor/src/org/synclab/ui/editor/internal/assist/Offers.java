package org.synclab.ui.editor.internal.assist;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.language.Lexeme;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.NoneValue;
import org.synclab.model.FieldType;
import org.synclab.model.Named;
import org.synclab.model.Param;
import org.synclab.model.Routine;
import org.synclab.model.SpaceDef;

/** Gathers the proposals for one place. In a template, {@code |} is where the cursor goes. */
final class Offers {
    private static final char CARET = '|';
    private static final Map<String, String> TEMPLATES = Map.ofEntries(
            Map.entry("scenario", "scenario \"|\""),
            Map.entry("use", "use \"|\""),
            Map.entry("init", "init {\n  |\n}"),
            Map.entry("process", "process |() {\n}"),
            Map.entry("daemon", "daemon process |() {\n}"),
            Map.entry("proc", "proc |() {\n}"),
            Map.entry("protocol", "protocol | {\n}"),
            Map.entry("when", "when | {\n}"),
            Map.entry("durable", "durable var "),
            Map.entry("waiting", "waiting while "),
            Map.entry("role", "role | {\n}"),
            Map.entry("about", "about { | }"),
            Map.entry("algorithm", "algorithm \"|\" { }"),
            Map.entry("space", "space { | }"),
            Map.entry("network", "network { | }"),
            Map.entry("run", "run { | }"),
            Map.entry("check", "check { | }"),
            Map.entry("if", "if | {\n}"),
            Map.entry("while", "while | {\n}"),
            Map.entry("for", "for i := 1 to | {\n}"),
            Map.entry("loop", "loop forever\n  |\nend loop"),
            Map.entry("section", "section | {\n}"),
            Map.entry("critical", "critical { | }"),
            Map.entry("break", "break"),
            Map.entry("out", "out(|)"),
            Map.entry("in", "in(|)"),
            Map.entry("read", "read(|)"),
            Map.entry("inp", "inp(|)"),
            Map.entry("readp", "readp(|)"),
            Map.entry("inAll", "inAll(|)"),
            Map.entry("readAll", "readAll(|)"),
            Map.entry("eval", "eval(|)"));

    private final ScenarioFile file;
    private final Place place;
    private final List<Proposal> proposals = new ArrayList<>();

    Offers(ScenarioFile file, Place place) {
        this.file = file;
        this.place = place;
    }

    /** Those that begin with what has been typed, laid out like the text around them. */
    List<Proposal> fitting(String text, int cursor) {
        String typed = text.substring(place.start(), cursor).replace("\"", "").toLowerCase(Locale.ROOT);
        String line = text.substring(text.lastIndexOf('\n', cursor - 1) + 1, cursor);
        String lineBreak = (text.contains("\r\n") ? "\r\n" : "\n") + line.replaceFirst("\\S.*", "");
        Set<String> seen = new HashSet<>();
        return proposals.stream()
                .filter(each ->
                        each.label().replace("\"", "").toLowerCase(Locale.ROOT).startsWith(typed))
                .filter(each -> !place.isInString() || each.label().startsWith("\""))
                .filter(each -> seen.add(each.label()))
                .map(each -> laidOut(each, lineBreak))
                .toList();
    }

    private static Proposal laidOut(Proposal proposal, String lineBreak) {
        Edit edit = proposal.edit();
        String text = edit.text().replace("\n", lineBreak);
        int caret = proposal.label().startsWith("\"") ? -1 : text.indexOf(CARET);
        String plain = caret < 0 ? text : text.substring(0, caret) + text.substring(caret + 1);
        return new Proposal(
                proposal.label(),
                proposal.help(),
                new Edit(edit.offset(), edit.length(), plain),
                caret < 0 ? text.length() : caret);
    }

    /** The names that this declaration has set so far: those before an assignment or {@code in}, or alone in a list. */
    void variables() {
        Set<String> params = Stream.<Named>concat(file.all(Param.class).stream(), file.all(SpaceDef.class).stream())
                .map(Named::getName)
                .collect(Collectors.toSet());
        List<Lexeme> words = place.memberWords();
        boolean inCode = place.level() != Place.Level.TOP;
        for (int i = 1; i + 1 < words.size(); i++) {
            Lexeme word = words.get(i);
            String before = words.get(i - 1).text();
            String after = words.get(i + 1).text();
            boolean listed = inCode
                    && Set.of("(", ",").contains(before)
                    && Set.of(",", ")", ":").contains(after);
            boolean set = inCode && Set.of(":=", "=").contains(after)
                    || Set.of("forall", "exists", "for", "from").contains(before);
            if (word.kind() == Lexeme.Kind.NAME && (listed || set) && !params.contains(word.text())) {
                add(word.text(), "A variable.");
            }
        }
    }

    void values() {
        params();
        Builtin.names().stream().filter(name -> !name.equals("random")).forEach(this::function);
        spaces();
        List.of("true", "false", NoneValue.NAME).forEach(word -> add(word, help(word)));
        List.of("not", "forall", "exists").forEach(this::keyword);
    }

    void types() {
        FieldType.VALUES.forEach(type -> add(type.getLiteral(), "Matches any value of this type."));
    }

    void spaces() {
        file.all(SpaceDef.class).forEach(space -> add(space.getName(), ModelLabels.of(space)));
    }

    void params() {
        file.all(Param.class).forEach(param -> add(param.getName(), ModelLabels.of(param)));
    }

    void routine(Routine routine) {
        add(
                Syntax.signature(routine),
                routine.getName() + (routine.getParameters().isEmpty() ? "()" : "(|)"),
                ModelLabels.of(routine));
    }

    void function(String name) {
        add(help(name).lines().findFirst().orElse(name), name + "(|)", help(name));
    }

    void keyword(String word) {
        add(word, TEMPLATES.getOrDefault(word, word + " "), help(word));
    }

    void add(String text, String help) {
        add(text, text, help);
    }

    void add(String label, String template, String help) {
        proposals.add(new Proposal(label, help, place.edit(template), 0));
    }

    static String help(String word) {
        return Glossary.explain(word).orElse("");
    }
}
