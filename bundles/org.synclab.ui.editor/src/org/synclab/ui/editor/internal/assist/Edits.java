package org.synclab.ui.editor.internal.assist;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Lexeme;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.Block;
import org.synclab.model.CheckSettings;
import org.synclab.model.Declaration;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.model.Init;
import org.synclab.model.Invariant;
import org.synclab.model.Members;
import org.synclab.model.NameRef;
import org.synclab.model.NetworkSettings;
import org.synclab.model.Param;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Routine;
import org.synclab.model.RunSettings;
import org.synclab.model.Setting;
import org.synclab.model.Settings;
import org.synclab.model.SpaceDef;
import org.synclab.model.SpaceSettings;
import org.synclab.model.TimelineEntry;
import org.synclab.model.Use;

/** Adds, sets and removes parts of the model, as the text that results. All else stays as it was written. */
public final class Edits {
    /** Where a new declaration goes: after the last one that is not later in this list. */
    private static final List<Class<?>> USUAL_ORDER = List.of(
            Param.class,
            Use.class,
            SpaceSettings.class,
            SpaceDef.class,
            ProtocolDef.class,
            Algorithm.class,
            NetworkSettings.class,
            TimelineEntry.class,
            Init.class,
            Routine.class,
            Invariant.class,
            RunSettings.class,
            CheckSettings.class,
            Expectation.class);

    private Edits() {}

    /** The text with a span replaced. */
    public static String replace(Span span, String text) {
        return Edit.replace(span, text).applyTo(span.source().text());
    }

    /** The text with a new title, or with none for an empty one. */
    public static String setTitle(ScenarioFile file, String title) {
        String literal = Values.literal(title);
        if (file.title().isPresent()) {
            return replace(Positions.ofName(file.model()), literal);
        }
        return title.isEmpty()
                ? file.source().text()
                : replace(file.source().start(), "scenario " + literal + lineBreak(file.source()));
    }

    /** The text with a declaration added in its usual place. */
    public static String add(ScenarioFile file, String declaration) {
        Declaration added =
                ScenarioFile.parse("", declaration).model().getDeclarations().getFirst();
        Declaration anchor = null;
        for (Declaration each : file.model().getDeclarations()) {
            if (rank(each) <= rank(added)) {
                anchor = each;
            }
        }
        SourceText source = file.source();
        String lineBreak = lineBreak(source);
        String text = declaration.replace("\n", lineBreak);
        if (anchor == null && file.title().isEmpty()) {
            int start = file.model().getDeclarations().isEmpty()
                    ? source.text().length()
                    : Positions.of(file.model().getDeclarations().getFirst()).offset();
            boolean freshLine = start == 0 || source.text().charAt(start - 1) == '\n';
            return replace(new Span(source, start, 0), (freshLine ? "" : lineBreak) + text + lineBreak);
        }
        boolean sameGroup = anchor != null
                && anchor.eClass() == added.eClass()
                && !(added instanceof Routine || added instanceof ProtocolDef);
        Span previous = anchor == null ? Positions.ofName(file.model()) : Positions.of(anchor);
        return replace(after(previous), lineBreak.repeat(sameGroup ? 1 : 2) + text);
    }

    /** The text with a statement added to a block, after that many of those that are there. */
    public static String insert(Block block, int index, String statement) {
        return insert(block, block.getStatements(), index, statement);
    }

    /** The text with a member added to a protocol or a role, after that many of those that are there. */
    public static String insert(Members owner, int index, String member) {
        return insert(owner, owner.getMembers(), index, member);
    }

    /** Where the algorithm's id is written: in its block, or in the param that the block names. */
    public static Optional<Expression> algorithmId(ScenarioFile file) {
        return file.first(Algorithm.class)
                .map(Algorithm::getId)
                .map(id -> file.all(Param.class).stream()
                        .filter(param ->
                                id instanceof NameRef name && name.getName().equals(param.getName()))
                        .map(Param::getValue)
                        .findFirst()
                        .orElse(id));
    }

    private static String insert(EObject block, List<? extends EObject> parts, int index, String statement) {
        Span whole = Positions.of(block);
        SourceText source = whole.source();
        Span previous = index == 0 ? opener(block) : Positions.of(parts.get(index - 1));
        Span place = after(previous);
        String rest = source.line(place.line()).substring(place.offset() - source.lineStart(place.line()));
        if (!rest.isEmpty() && !parts.isEmpty()) {
            String inline = statement.replace("\n", " ");
            return replace(place, index == 0 ? " " + inline + ";" : "; " + inline);
        }
        String outer = lineBreak(source) + margin(whole);
        String inner =
                index > 0 && previous.line() > whole.line() ? lineBreak(source) + margin(previous) : outer + "  ";
        String lines = inner + statement.replace("\n", inner);
        int gap = rest.length() - rest.stripLeading().length();
        return replace(new Span(source, place.offset(), gap), rest.isEmpty() ? lines : lines + outer);
    }

    /** The text with a setting changed, added or, for an empty value, removed. A missing block is made. */
    public static String set(ScenarioFile file, String keyword, String name, String value) {
        Settings block = block(file, keyword).orElse(null);
        Setting setting = setting(file, keyword, name).orElse(null);
        if (setting != null) {
            return value.isEmpty() ? remove(setting) : replace(Positions.of(setting.getValue()), value);
        }
        if (value.isEmpty()) {
            return file.source().text();
        }
        String text = name + " = " + value;
        return block == null ? add(file, keyword + " { " + text + " }") : append(block, text);
    }

    /** The block of settings that starts with a keyword. */
    public static Optional<Settings> block(ScenarioFile file, String keyword) {
        return file.all(Settings.class).stream()
                .filter(block -> Vocabulary.keyword(block).equals(keyword))
                .findFirst();
    }

    /** A setting of the block that starts with a keyword. */
    public static Optional<Setting> setting(ScenarioFile file, String keyword, String name) {
        return block(file, keyword).stream()
                .flatMap(block -> block.getSettings().stream())
                .filter(setting -> setting.getName().equals(name))
                .findFirst();
    }

    /** The text without a declaration, statement or setting, and without its line if nothing else stood there. */
    public static String remove(EObject object) {
        Span span = Positions.of(object);
        SourceText source = span.source();
        int lineStart = source.lineStart(span.line());
        Matcher rest = Pattern.compile("\\h*;?\\h*(\\R|\\z)?")
                .matcher(source.text())
                .region(span.end(), source.text().length());
        rest.lookingAt();
        String lead = source.text().substring(lineStart, span.offset());
        boolean endsLine = rest.group(1) != null;
        if (lead.isBlank()) {
            return cut(source, endsLine ? lineStart : span.offset(), rest.end());
        }
        if (endsLine || source.text().startsWith("}", rest.end())) {
            int start = lineStart + lead.stripTrailing().length();
            return new Edit(start, (endsLine ? rest.start(1) : rest.end()) - start, endsLine ? "" : " ")
                    .applyTo(source.text());
        }
        return cut(source, span.offset(), rest.end());
    }

    /** Adds a setting in the manner of those that are there: on their line, or on one of its own. */
    private static String append(Settings block, String setting) {
        Span whole = Positions.of(block);
        SourceText source = whole.source();
        if (!whole.text().endsWith("}")) {
            return replace(new Span(source, whole.end(), 0), " { " + setting + " }");
        }
        if (block.getSettings().isEmpty()) {
            String pad = Character.isWhitespace(source.text().charAt(whole.end() - 2)) ? "" : " ";
            return replace(new Span(source, whole.end() - 1, 0), pad + setting + " ");
        }
        Span last = Positions.of(block.getSettings().getLast());
        String lead = source.text().substring(source.lineStart(last.line()), last.offset());
        if (lead.isBlank()) {
            return replace(after(last), lineBreak(source) + lead + setting);
        }
        return replace(new Span(source, last.end(), 0), "  " + setting);
    }

    /** The brace that opens a block, or the last word of {@code loop forever}. */
    private static Span opener(EObject block) {
        Span whole = Positions.of(block);
        Span word = Lexeme.scan(new SourceText("", whole.text())).stream()
                .filter(each -> each.text().equals("{") || each.text().equals("forever"))
                .findFirst()
                .orElseThrow()
                .span();
        return new Span(whole.source(), whole.offset() + word.offset(), word.length());
    }

    /** The indentation of the line where something starts. */
    private static String margin(Span span) {
        return span.source().line(span.line()).replaceFirst("\\S.*", "");
    }

    /** The place after something and the comment that ends its line. */
    private static Span after(Span span) {
        String text = span.source().text();
        Matcher rest = Pattern.compile("\\h*;?(\\h*//.*|\\h*/\\*.*?\\*/)?(?=\\h*(\\R|\\z))")
                .matcher(text)
                .region(span.end(), text.length());
        return new Span(span.source(), rest.lookingAt() ? rest.end() : span.end(), 0);
    }

    private static String cut(SourceText source, int start, int end) {
        return new Edit(start, end - start, "").applyTo(source.text());
    }

    private static String lineBreak(SourceText source) {
        return source.text().contains("\r\n") ? "\r\n" : "\n";
    }

    private static int rank(Declaration declaration) {
        return IntStream.range(0, USUAL_ORDER.size())
                .filter(i -> USUAL_ORDER.get(i).isInstance(declaration))
                .findFirst()
                .orElseThrow();
    }
}
