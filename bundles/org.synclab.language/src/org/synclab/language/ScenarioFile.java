package org.synclab.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.language.internal.check.Checks;
import org.synclab.language.internal.check.FileSet;
import org.synclab.language.internal.check.Report;
import org.synclab.language.internal.check.UnreservedOperations;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.Values;
import org.synclab.model.Call;
import org.synclab.model.Declaration;
import org.synclab.model.ProcDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Scenario;

/**
 * A scenario as read from its text: the model, the files that it uses, and all that the texts alone show to be wrong.
 * Nothing changes it afterwards, so threads may share it.
 */
public final class ScenarioFile {
    private final SourceText source;
    private final Scenario model;
    private final FileSet files;
    private final List<Diagnostic> diagnostics;

    private ScenarioFile(SourceText source, SourceProvider provider) {
        this.source = source;
        Report report = new Report();
        files = new FileSet(source, provider, report);
        model = files.main();
        UnreservedOperations.resolve(files);
        // With a declaration or a file missing, the checks would only find the gaps.
        if (!report.hasErrors()) {
            Checks.run(files, report);
        }
        diagnostics = report.sorted(source);
    }

    /** Reads any text, and never throws: what is wrong is in {@link #diagnostics}. */
    public static ScenarioFile parse(SourceText source, SourceProvider provider) {
        return new ScenarioFile(source, provider);
    }

    /** Reads a text that uses no other file. */
    public static ScenarioFile parse(String name, String text) {
        return parse(new SourceText(name, text), SourceProvider.NONE);
    }

    /** The declarations of one type in a model, in order. */
    public static <T> List<T> all(Scenario scenario, Class<T> type) {
        return scenario.getDeclarations().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** All objects of one type inside another, at any depth, in the order of the text. */
    public static <T> List<T> within(EObject root, Class<T> type) {
        List<T> found = new ArrayList<>();
        root.eAllContents().forEachRemaining(part -> {
            if (type.isInstance(part)) {
                found.add(type.cast(part));
            }
        });
        return found;
    }

    /** The text. */
    public SourceText source() {
        return source;
    }

    /** The model. It lacks the declarations that have syntax errors. */
    public Scenario model() {
        return model;
    }

    /** The title, if the file gives one. */
    public Optional<String> title() {
        return Optional.ofNullable(model.getTitle());
    }

    /** This file's declarations of one type, in order. */
    public <T> List<T> all(Class<T> type) {
        return all(model, type);
    }

    /** This file's first declaration of a type. */
    public <T> Optional<T> first(Class<T> type) {
        return all(type).stream().findFirst();
    }

    /** Its own procs, and then those of the files that it uses. Without errors, no two have the same name. */
    public List<ProcDef> procs() {
        return files.everywhere(ProcDef.class);
    }

    /** Its own protocols, and then those of the files that it uses. */
    public List<ProtocolDef> protocols() {
        return files.everywhere(ProtocolDef.class);
    }

    /** The protocol that {@code algorithm "name"} means, unless that is an installed algorithm. */
    public Optional<ProtocolDef> protocol(String name) {
        return protocols().stream().filter(each -> each.getName().equals(name)).findFirst();
    }

    /** The proc that a call in Linda code names. A proc hides a built-in function only in the files that see it. */
    public Optional<ProcDef> procCalledBy(Call call) {
        return call.getSpace() != null
                ? Optional.empty()
                : Optional.ofNullable(files.procsSeenFrom((Scenario) EcoreUtil.getRootContainer(call))
                        .get(call.getName()));
    }

    /** The procs that this code calls, directly or through others. */
    public Set<ProcDef> procsCalledFrom(List<? extends EObject> code) {
        return files.procsCalledFrom(code);
    }

    /** Whether a run with those params may have a stamp in it. */
    public boolean mayHaveStamps(Params params) {
        return params.values().values().stream().anyMatch(Values::hasStamp)
                || files.everywhere(Declaration.class).stream()
                        .flatMap(each -> within(each, Call.class).stream())
                        .anyMatch(call -> call.getName().equals(Builtin.STAMP.functionName()));
    }

    /** Whether an object stands in this file rather than in a used one, whose sections do not count. */
    public boolean owns(EObject object) {
        return EcoreUtil.getRootContainer(object) == model;
    }

    /** Errors and warnings in the order of the text, this file's first. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Whether the text is free of syntax errors, so that the model holds all of it. */
    public boolean isWellFormed() {
        return files.isMainWellFormed();
    }

    /** Whether anything stops it from running. */
    public boolean hasErrors() {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }

    /** This file if it has no errors; otherwise throws a {@link ScenarioException} with all diagnostics. */
    public ScenarioFile orThrow() {
        if (hasErrors()) {
            throw new ScenarioException(diagnostics);
        }
        return this;
    }
}
