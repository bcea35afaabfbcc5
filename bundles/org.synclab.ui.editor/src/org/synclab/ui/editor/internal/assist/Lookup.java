package org.synclab.ui.editor.internal.assist;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Lexeme;
import org.synclab.language.Observer;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Variables;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.Assignment;
import org.synclab.model.Call;
import org.synclab.model.CurrentValue;
import org.synclab.model.Declaration;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.model.For;
import org.synclab.model.Formal;
import org.synclab.model.Invariant;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.Param;
import org.synclab.model.Parameter;
import org.synclab.model.ProcessDef;
import org.synclab.model.Quantifier;
import org.synclab.model.Routine;
import org.synclab.model.Section;
import org.synclab.model.Setting;
import org.synclab.model.Settings;
import org.synclab.model.Spawn;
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
                .or(this::fixedWordHelp);
    }

    private Optional<EObject> declaration() {
        return word().touches(offset) ? declarationOf(file, object) : Optional.empty();
    }

    /** What declares the name that an object mentions. */
    static Optional<EObject> declarationOf(ScenarioFile file, EObject object) {
        if (object instanceof Param || object instanceof Routine) {
            return Optional.of(object);
        }
        if (object instanceof Formal formal && formal.getVariable() != null) {
            return value(file, object, formal.getVariable());
        }
        if (!(object instanceof Named named)) {
            return Optional.empty();
        }
        String name = named.getName();
        Observer observer = object.eContainer() instanceof Call call ? Observer.named(call.getName()) : null;
        return switch (object) {
            case Spawn spawn -> find(file.all(ProcessDef.class), name);
            case Setting setting ->
                setting.eContainer() instanceof Expectation ? find(file.all(Param.class), name) : Optional.empty();
            case Expression argument
            when observer == Observer.INSIDE -> find(ScenarioFile.within(file.model(), Section.class), name);
            case NameRef argument when observer == Observer.STARVES -> find(file.all(Routine.class), name);
            case NameRef argument when observer == Observer.VIOLATED -> find(file.all(Invariant.class), name);
            case Call call -> file.procCalledBy(call).map(EObject.class::cast);
            case NameRef reference -> value(file, object, name);
            case CurrentValue current -> value(file, object, name);
            case Assignment assignment -> value(file, object, name);
            default -> Optional.empty();
        };
    }

    private static Optional<EObject> value(ScenarioFile file, EObject object, String name) {
        Optional<EObject> param = find(file.all(Param.class), name);
        for (EObject outer = object; outer != null && param.isEmpty(); outer = outer.eContainer()) {
            if ((outer instanceof Quantifier || outer instanceof For)
                    && ((Named) outer).getName().equals(name)) {
                return Optional.of(outer);
            }
            if (outer instanceof Declaration code) {
                return Optional.ofNullable(Variables.of(code, Set.of()).get(name));
            }
        }
        return param;
    }

    private static Optional<EObject> find(List<? extends Named> candidates, String name) {
        return candidates.stream()
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .map(EObject.class::cast);
    }

    private String describe(EObject declaration) {
        return switch (declaration) {
            case Param param -> ModelLabels.of(param) + valueNote(param) + comment(param);
            case Declaration other -> ModelLabels.of(other) + comment(other);
            case Section section -> ModelLabels.of(section);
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

    private Optional<String> fixedWordHelp() {
        return Lexeme.scan(file.source()).stream()
                .filter(each -> each.kind() == Lexeme.Kind.NAME || each.kind() == Lexeme.Kind.RESERVED)
                .filter(each -> each.span().touches(offset))
                .filter(each -> !(object instanceof Quantifier && each.text().equals("in")))
                .findFirst()
                .flatMap(each -> Glossary.explain(each.text()));
    }
}
