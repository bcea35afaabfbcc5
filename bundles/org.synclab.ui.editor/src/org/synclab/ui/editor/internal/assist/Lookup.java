package org.synclab.ui.editor.internal.assist;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.handlers.Words;
import org.synclab.language.Lexeme;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.Protocols;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.Call;
import org.synclab.model.Declaration;
import org.synclab.model.Expression;
import org.synclab.model.Handler;
import org.synclab.model.NameRef;
import org.synclab.model.Operation;
import org.synclab.model.Param;
import org.synclab.model.Parameter;
import org.synclab.model.ProtocolDef;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Section;
import org.synclab.model.Setting;
import org.synclab.model.Settings;
import org.synclab.model.StringLiteral;
import org.synclab.model.Use;

/** What the word at a place in a scenario refers to. */
public final class Lookup {
    private final Analysis analysis;
    private final ScenarioFile file;
    private final int offset;
    private final EObject object;

    /** Looks at the word that holds or touches an offset. */
    public Lookup(Analysis analysis, int offset) {
        this.analysis = analysis;
        this.offset = offset;
        file = analysis.file();
        object = innermost(file.model(), offset);
    }

    /** The smallest object whose text holds or touches an offset. */
    public static EObject innermost(EObject root, int offset) {
        EObject found = null;
        for (EObject child : root.eContents()) {
            if (Positions.of(child).touches(offset)) {
                found = child;
            }
        }
        return found == null ? root : innermost(found, offset);
    }

    /** The word itself. */
    public Span word() {
        return Positions.ofName(object);
    }

    /** The name in the declaration that the word refers to, which may be in a used file. */
    public Optional<Span> definition() {
        return declaration().map(Positions::ofName);
    }

    /** The path that the word is, in {@code use "…"} or {@code algorithm "….java"}. */
    public Optional<String> path() {
        if (object instanceof Use use && word().touches(offset)) {
            return Optional.of(use.getPath());
        }
        return algorithmId().filter(id -> id.endsWith(".java"));
    }

    /** Help on the word. */
    public Optional<String> help() {
        return declaration()
                .map(this::describe)
                .or(this::settingHelp)
                .or(this::algorithmHelp)
                .or(this::siteHelp)
                .or(this::fixedWordHelp);
    }

    private Optional<EObject> declaration() {
        return word().touches(offset) ? Declarations.of(file, object) : Optional.empty();
    }

    private String describe(EObject declaration) {
        return switch (declaration) {
            case Param param -> ModelLabels.of(param) + valueNote(param) + comment(param);
            case Declaration other -> ModelLabels.of(other) + comment(other);
            case Section section -> ModelLabels.of(section);
            case Handler first ->
                ScenarioFile.within(Objects.requireNonNull(Protocols.around(first)), Handler.class).stream()
                        .filter(handler -> handler.getName().equals(first.getName()))
                        .map(handler -> ModelLabels.of(handler) + comment(handler))
                        .collect(Collectors.joining("\n"));
            case ProtocolMember member -> ModelLabels.of(member) + comment(member);
            case Parameter sender
            when sender.eContainer() instanceof Handler handler ->
                sender.getName() + "\nThe site that sent this " + handler.getName() + ".";
            case Expression field
            when field.eContainer() instanceof Handler handler ->
                word().text() + "\nA field of this " + handler.getName() + ".";
            case Parameter parameter ->
                parameter.getName() + "\nA parameter of " + ModelLabels.of(parameter.eContainer()) + ".";
            default -> word().text() + "\nA variable, first set on line " + Positions.line(declaration) + ".";
        };
    }

    private String valueNote(Param param) {
        try {
            String value = Values.describe(
                    Objects.requireNonNull(Params.of(file).values().get(param.getName())));
            return Values.ofLiteral(param.getValue()) == null ? "\nIts value is " + value + "." : "";
        } catch (ScenarioException e) {
            // The mistake is shown where it stands.
            return "";
        }
    }

    /** The {@code //} lines right above a declaration. */
    private static String comment(EObject declaration) {
        SourceText source = Positions.of(declaration).source();
        Deque<String> lines = new ArrayDeque<>();
        for (int line = Positions.line(declaration) - 1;
                line > 0 && source.line(line).strip().startsWith("//");
                line--) {
            lines.push(source.line(line).strip().substring(2).strip());
        }
        return lines.isEmpty() ? "" : "\n" + String.join(" ", lines);
    }

    private Optional<String> settingHelp() {
        if (!(object instanceof Setting setting && setting.eContainer() instanceof Settings block)) {
            return Optional.empty();
        }
        if (block instanceof Algorithm) {
            return analysis.algorithm()
                    .flatMap(info -> Glossary.option(info, setting.getName()))
                    .map(Glossary::explain);
        }
        return Vocabulary.SETTINGS.getOrDefault(Vocabulary.keyword(block), List.of()).stream()
                .filter(each -> each.name().equals(setting.getName()))
                .findFirst()
                .map(Glossary::explain);
    }

    private Optional<String> algorithmId() {
        return object instanceof StringLiteral id && id.eContainer() instanceof Algorithm
                ? Optional.of(id.getValue())
                : Optional.empty();
    }

    private Optional<String> algorithmHelp() {
        return algorithmId()
                .flatMap(id -> analysis.algorithm())
                .map(info -> info.id() + "\n" + Glossary.describe(info));
    }

    /** About a word that a protocol is given. */
    private Optional<String> siteHelp() {
        Optional<ProtocolDef> protocol = Declarations.protocolOf(file, object);
        if (protocol.isEmpty() || !word().touches(offset)) {
            return Optional.empty();
        }
        String name = word().text();
        if (object instanceof NameRef) {
            return Optional.ofNullable(Protocols.GIVEN.get(name)).map(meaning -> name + "\n" + meaning);
        }
        List<Words> bases = analysis.basesOf(Optional.ofNullable(protocol.get().getKind()), "");
        Stream<KindWord> words = object instanceof Handler
                ? KindWord.events(bases)
                : object instanceof Call ? KindWord.functions(bases) : Stream.empty();
        return words.filter(word -> word.name().equals(name))
                .map(word -> word.signature() + "\n" + word.help())
                .findFirst();
    }

    private Optional<String> fixedWordHelp() {
        return Lexeme.scan(file.source()).stream()
                .filter(each -> each.kind() == Lexeme.Kind.NAME || each.kind() == Lexeme.Kind.RESERVED)
                .filter(each -> each.span().touches(offset))
                .filter(each -> object instanceof Operation || !each.text().equals("in"))
                .findFirst()
                .flatMap(each -> Glossary.explain(each.text()));
    }
}
