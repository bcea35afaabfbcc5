package org.synclab.language.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.model.Assert;
import org.synclab.model.Assignment;
import org.synclab.model.Block;
import org.synclab.model.Call;
import org.synclab.model.Critical;
import org.synclab.model.Init;
import org.synclab.model.Print;
import org.synclab.model.ProcessDef;
import org.synclab.model.Scenario;
import org.synclab.model.Section;
import org.synclab.model.Sleep;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;

/** Warns of Linda code that is legal, but would pass a check without being checked as its author thinks. */
final class Misleading {
    private static final Set<String> OBSERVERS = Set.of("count", "inside");

    private Misleading() {}

    static void check(Scenario scenario, Report report) {
        Set<String> spawned = within(scenario, Spawn.class).map(Spawn::getName).collect(Collectors.toSet());
        if (ScenarioFile.all(scenario, Init.class).stream()
                .anyMatch(init -> !init.getBody().getStatements().isEmpty())) {
            ScenarioFile.all(scenario, ProcessDef.class).stream()
                    .filter(process -> !spawned.contains(process.getName()))
                    .forEach(process -> report.add(Diagnostic.warning(
                            process,
                            "'" + process.getName() + "' never starts; add spawn " + Syntax.signature(process))));
        }
        within(scenario, Assert.class)
                .filter(claim -> within(claim, Call.class).anyMatch(call -> OBSERVERS.contains(call.getName()))
                        && followsSleep(claim))
                .forEach(
                        claim -> report.add(
                                Diagnostic.warning(
                                        Positions.ofName(claim),
                                        "a check skips the sleep above, and so judges this assert on the state before it; an invariant sees every state")));
    }

    /** Whether only local statements stand between a sleep and this statement, or the one that encloses it. */
    private static boolean followsSleep(EObject code) {
        if (code.eContainer() instanceof Block block) {
            for (Statement earlier : block.getStatements()
                    .subList(0, block.getStatements().indexOf(code))
                    .reversed()) {
                if (!(earlier instanceof Assignment || earlier instanceof Print || earlier instanceof Assert)) {
                    return earlier instanceof Sleep;
                }
            }
        }
        return code.eContainer() instanceof EObject owner
                && !(owner instanceof Section || owner instanceof Critical)
                && followsSleep(owner);
    }

    private static <T> Stream<T> within(EObject root, Class<T> type) {
        List<T> found = new ArrayList<>();
        root.eAllContents().forEachRemaining(part -> {
            if (type.isInstance(part)) {
                found.add(type.cast(part));
            }
        });
        return found.stream();
    }
}
