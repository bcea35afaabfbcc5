package org.synclab.grading.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Lab;
import org.synclab.language.Diagnostic;
import org.synclab.language.Observer;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.Span;
import org.synclab.language.value.Builtin;
import org.synclab.model.Algorithm;
import org.synclab.model.Call;
import org.synclab.model.Init;
import org.synclab.model.ProcDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Routine;

/**
 * What a submission must have in common with the starter files, since it could otherwise choose how it is judged.
 *
 * @param lab knows the installed algorithms
 * @param sheet the scenario that judges
 * @param starters the lab's own versions of the student's files
 */
public record Terms(Lab lab, Sheet sheet, SourceProvider starters) {
    /** Throws a {@link ScenarioException} if those files break them. Other mistakes are left for loading to find. */
    public void impose(SourceProvider submitted) {
        ScenarioFile file = ScenarioFile.parse(sheet.source(), submitted);
        if (file.hasErrors()) {
            return;
        }
        ScenarioFile starter = ScenarioFile.parse(sheet.source(), starters);
        refuseHiddenFunctions(file, starter);
        for (Algorithm block : file.all(Algorithm.class)) {
            for (Params params : sheet.variants()) {
                Optional<AlgorithmInfo> asked =
                        starter.hasErrors() ? Optional.empty() : lab.algorithmOf(starter, params, starters);
                String id = String.valueOf(params.evaluate(block.getId()));
                Span where = file.protocol(id).map(Positions::ofName).orElse(Positions.of(block.getId()));
                lab.algorithmOf(file, params, submitted)
                        .flatMap(given -> asked.isPresent() ? objection(id, given, asked.get()) : objection(id, given))
                        .ifPresent(objection -> {
                            throw new ScenarioException(Diagnostic.error(where, objection));
                        });
            }
        }
    }

    private static Optional<String> objection(String id, AlgorithmInfo given, AlgorithmInfo asked) {
        if (isInstalled(given) != isInstalled(asked)) {
            return Optional.of(
                    isInstalled(given)
                            ? missing(id)
                            : "the lab runs the installed algorithm '" + id
                                    + "' here; give your protocol another name");
        }
        String kind = asked.kind().id();
        return given.kind().id().equals(kind)
                ? Optional.empty()
                : Optional.of("the lab asks for the kind \"" + kind + "\", but " + id + " is of the kind \""
                        + given.kind().id() + "\"; keep the starter file's "
                        + (id.endsWith(".java") ? "base class" : "'solves'"));
    }

    /** With no starter to go by, the work must at least be the student's, and have a referee. */
    private Optional<String> objection(String id, AlgorithmInfo given) {
        if (isInstalled(given)) {
            return sheet.usedFiles().isEmpty() ? Optional.empty() : Optional.of(missing(id));
        }
        return given.kind().promises().length > 0 || sheet.file().protocol(id).isPresent()
                ? Optional.empty()
                : Optional.of(
                        id + " is of the kind \"" + given.kind().id()
                                + "\", which promises nothing; a lab takes that only if its starter file compiles and is of that kind");
    }

    private static String missing(String id) {
        return "the lab asks for a protocol '" + id + "' of your own, and not for the installed algorithm of that name";
    }

    private static boolean isInstalled(AlgorithmInfo algorithm) {
        return !algorithm.plugin().isEmpty();
    }

    /** A proc named {@code random} or {@code count} would rewrite the lab's own code. */
    private static void refuseHiddenFunctions(ScenarioFile file, ScenarioFile starter) {
        Stream.of(Init.class, Routine.class, ProtocolDef.class)
                .<EObject>flatMap(code -> file.all(code).stream())
                .flatMap(code -> ScenarioFile.within(code, Call.class).stream())
                .flatMap(call -> file.procCalledBy(call).stream())
                .filter(proc -> !file.owns(proc) && !isAskedFor(proc.getName(), starter))
                .findFirst()
                .ifPresent(proc -> {
                    throw new ScenarioException(Diagnostic.error(
                            Positions.ofName(proc),
                            "this proc hides the function '" + proc.getName()
                                    + "', which the lab's own code calls; give it another name"));
                });
    }

    private static boolean isAskedFor(String name, ScenarioFile starter) {
        return starter.procs().stream().map(ProcDef::getName).anyMatch(name::equals)
                || starter.hasErrors() && Builtin.named(name).isEmpty() && Observer.named(name) == null;
    }
}
