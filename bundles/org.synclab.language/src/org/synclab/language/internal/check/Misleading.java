package org.synclab.language.internal.check;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.Variables;
import org.synclab.model.Assert;
import org.synclab.model.Expression;
import org.synclab.model.Init;
import org.synclab.model.Invariant;
import org.synclab.model.Operation;
import org.synclab.model.ProcessDef;
import org.synclab.model.Scenario;
import org.synclab.model.Spawn;
import org.synclab.model.TupleLiteral;

/** Warns of what is legal, but does not mean what its author is likely to think. */
final class Misleading {
    private Misleading() {}

    static void check(Scenario scenario, Set<String> params, Report report) {
        unspawned(scenario, report);
        ScenarioFile.within(scenario, Operation.class).forEach(operation -> boundTwice(operation, params, report));
        for (Assert claim : ScenarioFile.within(scenario, Assert.class)) {
            if (claim.getCondition() instanceof TupleLiteral) {
                report.add(Diagnostic.warning(
                        claim.getCondition(),
                        "these brackets make a tuple, which is never true; write assert condition, \"why\""));
            }
        }
        for (Invariant invariant : ScenarioFile.all(scenario, Invariant.class)) {
            if (invariant.getName().equals("error")) {
                report.add(Diagnostic.warning(
                        invariant,
                        "reports and violated(error) call any run-time error 'error' too; choose another name"));
            }
        }
    }

    private static void unspawned(Scenario scenario, Report report) {
        Set<String> spawned = ScenarioFile.within(scenario, Spawn.class).stream()
                .map(Spawn::getName)
                .collect(Collectors.toSet());
        if (ScenarioFile.all(scenario, Init.class).stream()
                .anyMatch(init -> !init.getBody().getStatements().isEmpty())) {
            ScenarioFile.all(scenario, ProcessDef.class).stream()
                    .filter(process -> !spawned.contains(process.getName()))
                    .forEach(process -> report.add(Diagnostic.warning(
                            process,
                            "'" + process.getName() + "' never starts; add spawn " + Syntax.signature(process))));
        }
    }

    private static void boundTwice(Operation operation, Set<String> params, Report report) {
        Set<String> bound = new HashSet<>();
        for (Expression field : operation.getFields()) {
            if (Variables.setBy(field, params) instanceof String name && !bound.add(name)) {
                report.add(Diagnostic.warning(
                        field,
                        "binding '" + name
                                + "' twice does not ask for equal fields; this one just overwrites the first"));
            }
        }
    }
}
