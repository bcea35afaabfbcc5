package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Span;
import org.synclab.language.Syntax;
import org.synclab.model.Algorithm;
import org.synclab.model.Expression;
import org.synclab.model.Link;
import org.synclab.model.TimelineEntry;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;
import org.synclab.ui.editor.internal.assist.Glossary;
import org.synclab.ui.editor.internal.text.Column;

/** A row for each timeline entry, with the fields that its verb takes. */
final class TimelineForm extends Form {
    private static final int MOST_ROWS = 100;

    /** The arguments that an entry starts with. A kind's own verbs, and the other faults, take a site. */
    private static final Map<String, String> STARTERS =
            Map.of("drop", " \"%s\"", "partition", " [1], [2]", "cut", " 1 -> 2", "heal", "");

    TimelineForm(Column column, ModelDocument document) {
        super(column, document);
    }

    @Override
    Object shape(Analysis shown) {
        return List.of(
                verbs(shown),
                messageTypes(),
                entries(shown).map(entry -> entry.getVerb() + isLink(entry)).toList());
    }

    @Override
    boolean fits(ScenarioFile file) {
        return hasShapeOf(file);
    }

    @Override
    void build(Analysis shown) {
        List<String> verbs = verbs(shown);
        if (verbs.isEmpty()) {
            return;
        }
        heading("Timeline");
        List<TimelineEntry> entries = entries(shown).toList();
        for (int i = 0; i < entries.size(); i++) {
            add(i, entries.get(i), verbs);
        }
        row("").help(analysis -> analysis.file().all(TimelineEntry.class).size() > MOST_ROWS
                        ? "The entries after the first " + MOST_ROWS + " are on the Source page."
                        : "Scripts what happens when, such as a crash.")
                .button("Add Event", file -> Edits.add(file, entry(shown, verbs.getFirst())));
    }

    private void add(int index, TimelineEntry shown, List<String> verbs) {
        Function<ScenarioFile, TimelineEntry> entry =
                file -> file.all(TimelineEntry.class).get(index);
        FormRow row =
                row("").about(file -> nth(file, TimelineEntry.class, index)).word("at");
        part(row, "time", entry.andThen(TimelineEntry::getTime));
        row.choice(
                verbs,
                false,
                file -> entry.apply(file).getVerb(),
                (file, verb) -> withVerb(entry.apply(file), verb, analysis().orElseThrow()));
        if (isLink(shown)) {
            part(row, "from", entry.andThen(it -> ((Link) it.getArguments().getFirst()).getFrom()));
            part(
                    row.word("→"),
                    "to",
                    entry.andThen(it -> ((Link) it.getArguments().getFirst()).getTo()));
        } else if (shown.getVerb().equals("drop")) {
            row.choice(
                    messageTypes(),
                    true,
                    file -> arguments(entry.apply(file), Notation.string(), ", "),
                    (file, typed) ->
                            withArguments(entry.apply(file), Notation.string().write(typed, file)));
        } else if (shown.getVerb().equals("partition")) {
            row.help(analysis -> "Groups of sites, as in 1, 2 | 3")
                    .text(
                            "1, 2 | 3",
                            file -> arguments(entry.apply(file), Notation.list(), " | "),
                            (file, typed) -> withArguments(
                                    entry.apply(file),
                                    Stream.of(typed.split("\\|"))
                                            .map(group -> Notation.list().write(group.strip(), file))
                                            .collect(Collectors.joining(", "))));
        } else if (!shown.getVerb().equals("heal")) {
            row.word("site")
                    .text(
                            "site",
                            file -> arguments(entry.apply(file), Notation.EXPRESSION, ", "),
                            (file, typed) -> withArguments(
                                    entry.apply(file),
                                    Syntax.print(Syntax.expression("[" + typed + "]"))
                                            .replaceAll("^.|.$", "")));
        }
        if (shown.getVerb().equals("crash")) {
            row.word("after")
                    .text(
                            "event",
                            file -> Optional.ofNullable(entry.apply(file).getAfter())
                                    .map(Notation.string()::show)
                                    .orElse(""),
                            (file, typed) -> withAfter(
                                    entry.apply(file),
                                    typed.isEmpty()
                                            ? ""
                                            : " after " + Notation.string().write(typed, file)));
        }
        row.removable("this event");
    }

    private static void part(FormRow row, String hint, Function<ScenarioFile, Expression> part) {
        row.text(
                hint,
                file -> Notation.EXPRESSION.show(part.apply(file)),
                (file, typed) -> Edits.replace(Positions.of(part.apply(file)), Notation.EXPRESSION.write(typed, file)));
    }

    private static String arguments(TimelineEntry entry, Notation notation, String separator) {
        return entry.getArguments().stream().map(notation::show).collect(Collectors.joining(separator));
    }

    /** Between two verbs that both take a site, the site stays. */
    static String withVerb(TimelineEntry entry, String verb, Analysis shown) {
        Span old = Positions.ofName(entry);
        boolean alike = !STARTERS.containsKey(verb) && !STARTERS.containsKey(entry.getVerb());
        String arguments =
                alike ? " " + arguments(entry, Notation.EXPRESSION, ", ") : starter(verb, messageTypes(shown));
        return replace(entry, old.offset(), Positions.of(entry).end(), (verb + arguments).strip());
    }

    private static String withArguments(TimelineEntry entry, String arguments) {
        return replace(
                entry,
                Positions.ofName(entry).end(),
                endOfArguments(entry),
                arguments.isEmpty() ? "" : " " + arguments);
    }

    private static String withAfter(TimelineEntry entry, String clause) {
        return replace(entry, endOfArguments(entry), Positions.of(entry).end(), clause);
    }

    private static int endOfArguments(TimelineEntry entry) {
        return (entry.getArguments().isEmpty()
                        ? Positions.ofName(entry)
                        : Positions.of(entry.getArguments().getLast()))
                .end();
    }

    private static String replace(TimelineEntry entry, int start, int end, String text) {
        return Edits.replace(new Span(Positions.of(entry).source(), start, end - start), text);
    }

    /** A new entry with that verb. */
    static String entry(Analysis shown, String verb) {
        return "at 0 " + verb + starter(verb, messageTypes(shown));
    }

    private static String starter(String verb, List<String> messageTypes) {
        return STARTERS.getOrDefault(verb, " 1")
                .replace("%s", messageTypes.stream().findFirst().orElse(""));
    }

    private List<String> messageTypes() {
        return analysis().map(TimelineForm::messageTypes).orElse(List.of());
    }

    private static List<String> messageTypes(Analysis shown) {
        return shown.algorithm().map(info -> List.copyOf(info.messageTypes())).orElse(List.of());
    }

    private static boolean isLink(TimelineEntry entry) {
        return entry.getArguments().size() == 1 && entry.getArguments().getFirst() instanceof Link;
    }

    private static Stream<TimelineEntry> entries(Analysis shown) {
        return shown.file().all(TimelineEntry.class).stream().limit(MOST_ROWS);
    }

    static List<String> verbs(Analysis shown) {
        return shown.file().first(Algorithm.class).isEmpty()
                ? List.of()
                : shown.algorithm().map(Glossary::verbs).orElse(Glossary.FAULTS);
    }
}
