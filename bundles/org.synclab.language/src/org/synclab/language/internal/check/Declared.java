package org.synclab.language.internal.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.language.ScenarioFile;
import org.synclab.model.Algorithm;
import org.synclab.model.Critical;
import org.synclab.model.Invariant;
import org.synclab.model.Named;
import org.synclab.model.Param;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Scenario;
import org.synclab.model.Section;
import org.synclab.model.SpaceDef;
import org.synclab.model.Use;

/**
 * The names that a scenario declares.
 *
 * @param linda whether it has no algorithm
 * @param library whether it is only procs and protocols, which take their params from the scenario that uses them
 * @param params all constants, the spaces included
 * @param sections the numbers of arguments that each section comes with
 */
record Declared(
        Scenario main,
        boolean linda,
        boolean library,
        Set<String> params,
        Set<String> spaces,
        Map<String, ProcessDef> processes,
        Set<String> procs,
        Set<String> invariants,
        Map<String, Set<Integer>> sections) {

    static Declared in(FileSet files) {
        Scenario main = files.main();
        Map<String, ProcessDef> processes = new HashMap<>();
        ScenarioFile.all(main, ProcessDef.class).forEach(process -> processes.putIfAbsent(process.getName(), process));
        Map<String, Set<Integer>> sections = new HashMap<>();
        for (Section section : ScenarioFile.within(main, Section.class)) {
            sections.computeIfAbsent(section.getName(), name -> new TreeSet<>())
                    .add(section.getArguments().size());
        }
        if (!ScenarioFile.within(main, Critical.class).isEmpty()) {
            sections.put("critical", Set.of(0));
        }
        Set<String> spaces = names(main, SpaceDef.class);
        return new Declared(
                main,
                ScenarioFile.all(main, Algorithm.class).isEmpty(),
                main.getDeclarations().stream()
                        .allMatch(
                                each -> each instanceof ProcDef || each instanceof ProtocolDef || each instanceof Use),
                Stream.concat(names(main, Param.class).stream(), spaces.stream())
                        .collect(Collectors.toSet()),
                spaces,
                processes,
                files.procsSeenFrom(main).keySet(),
                names(main, Invariant.class),
                sections);
    }

    private static Set<String> names(Scenario scenario, Class<? extends Named> type) {
        return ScenarioFile.all(scenario, type).stream().map(Named::getName).collect(Collectors.toSet());
    }
}
