package org.synclab.ui.editor.internal.assist;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.language.Lexeme;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.FieldType;
import org.synclab.model.Invariant;
import org.synclab.model.Named;
import org.synclab.model.Param;
import org.synclab.model.ProcessDef;
import org.synclab.model.Routine;
import org.synclab.model.Section;
import org.synclab.protocol.Option;
import org.synclab.ui.views.Installed;

/** What could be typed at a place. It goes by the words before the cursor, since the text is unfinished there. */
public final class Completions {
    private static final char CARET = '|';
    private static final Map<String, String> TEMPLATES = Map.ofEntries(
            Map.entry("scenario", "scenario \"|\""),
            Map.entry("use", "use \"|\""),
            Map.entry("init", "init {\n  |\n}"),
            Map.entry("process", "process |() {\n}"),
            Map.entry("daemon", "daemon process |() {\n}"),
            Map.entry("proc", "proc |() {\n}"),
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
            Map.entry("eval", "eval(|)"));

    private final Analysis analysis;
    private final ScenarioFile file;
    private final Place place;
    private final List<Lexeme> words;
    private final List<Proposal> proposals = new ArrayList<>();

    private Completions(Analysis analysis, Place place) {
        this.analysis = analysis;
        this.place = place;
        file = analysis.file();
        words = place.words();
    }

    /** The proposals at a cursor in the current text, of which the analysis may be a little behind. */
    public static List<Proposal> at(Analysis analysis, String text, int cursor) {
        Place place = new Place(text, cursor);
        Completions completions = new Completions(analysis, place);
        if (!place.isInComment()) {
            completions.propose();
        }
        String typed = text.substring(place.start(), cursor).replace("\"", "").toLowerCase(Locale.ROOT);
        String line = text.substring(text.lastIndexOf('\n', cursor - 1) + 1, cursor);
        String lineBreak = (text.contains("\r\n") ? "\r\n" : "\n") + line.replaceFirst("\\S.*", "");
        Set<String> seen = new HashSet<>();
        return completions.proposals.stream()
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

    private void propose() {
        String opener = words.isEmpty() ? "" : words.getFirst().text();
        if (!place.isInBlock()) {
            outsideBlocks(opener);
        } else if (opener.equals("algorithm") || Vocabulary.SETTINGS.containsKey(opener)) {
            settings(opener);
        } else {
            code();
        }
    }

    private void outsideBlocks(String opener) {
        boolean newLine = words.isEmpty()
                || words.getLast().span().line()
                        < words.getLast().span().source().lineAt(place.start());
        boolean pastColon = words.stream().anyMatch(word -> word.text().equals(":"));
        if (opener.equals("algorithm") && words.size() == 1) {
            analysis.installed()
                    .forEach(info -> add(
                            Installed.listed(Values.literal(info.id()), info),
                            Values.literal(info.id()),
                            Glossary.describe(info)));
        } else if (place.last(1).equals("drop")
                || Set.of("messages(", "inflight(").contains(place.last(2) + place.last(1))) {
            analysis.algorithm().ifPresent(info -> info.messageTypes().forEach(type -> add(Values.literal(type), "")));
        } else if (opener.equals("expect") && words.size() == 1) {
            List.of("run", "check").forEach(mode -> add(mode, mode + ": ", help(mode)));
        } else if (opener.equals("expect") && !pastColon) {
            List.of("with", "seeds", "points", "hint").forEach(clause -> add(clause, clause + " ", help(clause)));
            params();
        } else if (place.wantsValue() || !newLine && pastColon) {
            if (pastColon) {
                property(opener.equals("expect"));
            } else {
                values();
            }
        } else if (opener.equals("at") && !newLine) {
            List<String> verbs = analysis.algorithm().map(Glossary::verbs).orElse(Glossary.FAULTS);
            boolean hasVerb = words.stream().anyMatch(word -> verbs.contains(word.text()));
            (hasVerb || words.size() == 1 ? List.<String>of() : verbs)
                    .forEach(verb -> add(verb, verb + " ", help(verb)));
            params();
        } else {
            Vocabulary.DECLARATIONS.forEach(this::keyword);
        }
    }

    private void settings(String keyword) {
        Map<String, String> helps = new LinkedHashMap<>();
        Map<String, List<String>> choices = new HashMap<>();
        for (Vocabulary.FixedSetting setting : Vocabulary.SETTINGS.getOrDefault(keyword, List.of())) {
            helps.put(setting.name(), Glossary.explain(setting));
            choices.put(setting.name(), setting.choices());
        }
        for (Option option : keyword.equals("algorithm") ? options() : List.<Option>of()) {
            helps.put(option.name(), Glossary.explain(option));
            choices.put(
                    option.name(),
                    Stream.of(option.choices()).map(Values::literal).toList());
        }
        if (place.wantsValue()) {
            choices.getOrDefault(place.last(2), List.of())
                    .forEach(choice -> add(choice, helps.getOrDefault(place.last(2), "")));
            values();
            return;
        }
        for (int i = 1; i < words.size(); i++) {
            if (words.get(i).text().equals("=")) {
                helps.remove(words.get(i - 1).text());
            }
        }
        helps.forEach((name, help) -> add(name, name + " = ", help));
    }

    /** While the block is being typed the model lacks it, so the id is taken from the words. */
    private List<Option> options() {
        return analysis.installed().stream()
                .filter(info -> Values.literal(info.id()).equals(words.get(1).text()))
                .findFirst()
                .or(analysis::algorithm)
                .map(AlgorithmInfo::options)
                .orElse(List.of());
    }

    private void code() {
        if (place.last(1).equals("spawn")) {
            file.all(ProcessDef.class).forEach(this::routine);
        } else if (place.last(1).equals(":") && Set.of("(", ",").contains(place.last(3))) {
            FieldType.VALUES.forEach(type -> add(type.getLiteral(), "Matches any value of this type."));
        } else if (!observerArgument()) {
            variables();
            file.procs().forEach(this::routine);
            if (place.wantsValue()) {
                values();
                List.of("random", "inp", "readp").forEach(this::function);
            } else {
                Vocabulary.STATEMENTS.forEach(this::keyword);
                add("else", "else ", help("if"));
            }
        }
    }

    private void property(boolean expectation) {
        if (observerArgument()) {
            return;
        }
        variables();
        boolean linda = file.first(Algorithm.class).isEmpty();
        if (expectation) {
            Reach[] reaches = words.get(1).text().equals("check")
                    ? new Reach[] {Reach.RUN, Reach.ALL_RUNS}
                    : new Reach[] {Reach.RUN};
            Observer.names(reaches).forEach(name -> add(name, help(name)));
            analysis.algorithm()
                    .map(Glossary::figures)
                    .orElse(linda ? List.of("operations", "entries") : List.of("messages"))
                    .forEach(figure -> add(figure, Glossary.explain(figure).orElse("A figure of the run.")));
            Observer.functions(reaches).forEach(this::function);
        }
        Observer.functions(Reach.ANY_STATE, linda ? Reach.LINDA_STATE : Reach.NETWORK_STATE)
                .forEach(this::function);
        values();
    }

    /** Proposes the names that {@code inside}, {@code starves} or {@code violated} take; false elsewhere. */
    private boolean observerArgument() {
        Observer observer = place.last(1).equals("(") ? Observer.named(place.last(2)) : null;
        List<? extends Named> candidates = switch (observer) {
            case INSIDE -> ScenarioFile.within(file.model(), Section.class);
            case STARVES -> file.all(ProcessDef.class);
            case VIOLATED -> file.all(Invariant.class);
            case null, default -> null;
        };
        if (candidates == null) {
            return false;
        }
        candidates.forEach(each -> add(each.getName(), ModelLabels.of(each)));
        if (observer != Observer.STARVES) {
            analysis.algorithm()
                    .map(info -> List.of(
                            observer == Observer.INSIDE
                                    ? info.kind().sections()
                                    : info.kind().promises()))
                    .orElse(List.of("critical"))
                    .forEach(name -> add(name, help(name)));
        }
        return true;
    }

    /** The names that this declaration has set so far: those before an assignment or {@code in}, or alone in a list. */
    private void variables() {
        Set<String> params = file.all(Param.class).stream().map(Param::getName).collect(Collectors.toSet());
        for (int i = 1; i + 1 < words.size(); i++) {
            Lexeme word = words.get(i);
            String before = words.get(i - 1).text();
            String after = words.get(i + 1).text();
            boolean listed = place.isInBlock()
                    && Set.of("(", ",").contains(before)
                    && Set.of(",", ")", ":").contains(after);
            boolean set = place.isInBlock() && Set.of(":=", "=").contains(after)
                    || Set.of("forall", "exists").contains(before);
            if (word.kind() == Lexeme.Kind.NAME && (listed || set) && !params.contains(word.text())) {
                add(word.text(), "A variable.");
            }
        }
    }

    private void values() {
        params();
        Builtin.names().stream().filter(name -> !name.equals("random")).forEach(this::function);
        List.of("true", "false").forEach(word -> add(word, ""));
        List.of("not", "forall", "exists").forEach(this::keyword);
    }

    private void params() {
        file.all(Param.class).forEach(param -> add(param.getName(), ModelLabels.of(param)));
    }

    private void routine(Routine routine) {
        add(
                Syntax.signature(routine),
                routine.getName() + (routine.getParameters().isEmpty() ? "()" : "(|)"),
                ModelLabels.of(routine));
    }

    private void function(String name) {
        add(help(name).lines().findFirst().orElse(name), name + "(|)", help(name));
    }

    private void keyword(String word) {
        add(word, TEMPLATES.getOrDefault(word, word + " "), help(word));
    }

    private void add(String text, String help) {
        add(text, text, help);
    }

    private void add(String label, String template, String help) {
        proposals.add(new Proposal(label, help, place.edit(template), 0));
    }

    private static String help(String word) {
        return Glossary.explain(word).orElse("");
    }
}
