package org.synclab.language.internal.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.Variables;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.NoneValue;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.Binary;
import org.synclab.model.Block;
import org.synclab.model.Declaration;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.model.Init;
import org.synclab.model.Invariant;
import org.synclab.model.Member;
import org.synclab.model.Mode;
import org.synclab.model.NetworkSettings;
import org.synclab.model.Param;
import org.synclab.model.Parameter;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Role;
import org.synclab.model.Routine;
import org.synclab.model.Scenario;
import org.synclab.model.Setting;
import org.synclab.model.Settings;
import org.synclab.model.SpaceDef;
import org.synclab.model.SpaceSettings;
import org.synclab.model.StringLiteral;
import org.synclab.model.TimelineEntry;
import org.synclab.model.Use;

/** Checks which declarations a scenario has, and then each of them. */
public final class Checks {
    private final FileSet files;
    private final Scenario main;
    private final Report report;
    private final Declared declared;

    private Checks(FileSet files, Report report) {
        this.files = files;
        this.report = report;
        main = files.main();
        declared = Declared.in(files);
    }

    /** Reports all that the texts alone show to be wrong. They must be free of syntax errors. */
    public static void run(FileSet files, Report report) {
        Checks checks = new Checks(files, report);
        checks.substance();
        checks.duplicates();
        checks.mixture();
        checks.params();
        checks.spaces();
        checks.main.getDeclarations().forEach(checks::declaration);
        checks.protocols();
        checks.code();
        if (!report.hasErrors()) {
            Misleading.check(checks.main, checks.declared.params(), report);
        }
    }

    /** A scenario that does nothing would pass every check. */
    private void substance() {
        if (main.getDeclarations().isEmpty()) {
            report.add(Diagnostic.error(
                    Positions.of(main).source().start(),
                    "this scenario is empty; it needs an algorithm, or a Linda program that starts with init { … }"));
        } else if (declared.linda() && !isProgram() && !all(ProtocolDef.class).isEmpty()) {
            ProtocolDef first = all(ProtocolDef.class).getFirst();
            String message = "nothing here runs this protocol; add algorithm " + Values.literal(first.getName())
                    + " { sites = 3 }";
            boolean claims =
                    !all(Expectation.class).isEmpty() || !all(Invariant.class).isEmpty();
            report.add(claims ? Diagnostic.error(first, message) : Diagnostic.warning(first, message));
        } else if (declared.linda()
                && all(Init.class).isEmpty()
                && !all(ProcessDef.class).isEmpty()) {
            ProcessDef first = all(ProcessDef.class).getFirst();
            report.add(Diagnostic.warning(
                    first, "no process ever starts; add init { spawn " + Syntax.signature(first) + " }"));
        }
    }

    private boolean isProgram() {
        return !all(Init.class).isEmpty() || !all(ProcessDef.class).isEmpty();
    }

    private void duplicates() {
        report.duplicates(all(ProtocolDef.class), "a protocol");
        report.duplicates(all(Param.class), "a param");
        report.duplicates(all(SpaceDef.class), "a space");
        report.duplicates(all(Invariant.class), "an invariant");
        List<Routine> routines = new ArrayList<>(all(Routine.class));
        files.used().forEach(file -> routines.addAll(ScenarioFile.all(file, ProcDef.class)));
        report.duplicates(routines, "a process or proc");
        routines.forEach(routine -> report.duplicates(routine.getParameters(), "a parameter"));
        Map<String, Declaration> blocks = new HashMap<>();
        for (Declaration each : main.getDeclarations()) {
            if (each instanceof Init || each instanceof Settings) {
                String keyword = each instanceof Settings settings ? Vocabulary.keyword(settings) : "init";
                Declaration first = blocks.putIfAbsent(keyword, each);
                if (first != null) {
                    report.error(
                            each,
                            "a scenario has one '" + keyword + "', and there is one " + Report.where(first, each));
                }
            }
        }
    }

    private void mixture() {
        boolean hasProtocol = !files.everywhere(ProtocolDef.class).isEmpty();
        for (Declaration each : main.getDeclarations()) {
            boolean ofLinda = each instanceof Init
                    || each instanceof ProcessDef
                    || each instanceof SpaceSettings
                    || each instanceof SpaceDef
                    || each instanceof ProcDef && !hasProtocol;
            if (ofLinda && !declared.linda()) {
                report.error(
                        each, "a scenario is either a Linda program or one algorithm, and this one has an algorithm");
            } else if (each instanceof Use && !declared.linda() && !hasProtocol) {
                report.error(
                        each, "beside an algorithm, 'use' is for bringing in a protocol, and no used file has one");
            } else if (each instanceof ProtocolDef && declared.linda() && isProgram()) {
                report.error(
                        each, "a scenario is either a Linda program or one algorithm, and this one is a Linda program");
            } else if (declared.linda() && each instanceof NetworkSettings) {
                report.error(each, "'network' needs an algorithm; Linda processes share a space, not a network");
            } else if (declared.linda() && each instanceof TimelineEntry) {
                report.error(each, "a timeline needs an algorithm; in a Linda program, use 'sleep'");
            }
        }
    }

    private void params() {
        Set<String> above = new HashSet<>();
        for (Param param : all(Param.class)) {
            new PropertyCheck(declared, report, above).constant(param.getValue());
            if (above.add(param.getName()) && above.size() == Limits.PARAMS + 1) {
                report.error(param, "a scenario may have at most " + Limits.PARAMS + " params");
            }
        }
    }

    private void spaces() {
        List<SpaceDef> spaces = all(SpaceDef.class);
        if (spaces.size() > Limits.SPACES) {
            report.error(spaces.get(Limits.SPACES), "a scenario may declare at most " + Limits.SPACES + " spaces");
            return;
        }
        for (SpaceDef space : spaces) {
            String name = space.getName();
            if (name.equals(NoneValue.NAME)
                    || all(Param.class).stream()
                            .anyMatch(param -> param.getName().equals(name))) {
                report.error(space, "'" + name + "' already stands for a value; give the space another name");
            }
        }
    }

    private void declaration(Declaration declaration) {
        PropertyCheck check = new PropertyCheck(declared, report, declared.params());
        switch (declaration) {
            case Invariant invariant -> check.property(invariant.getCondition());
            case Algorithm algorithm -> {
                report.duplicates(algorithm.getSettings(), "an option");
                algorithmId(algorithm.getId(), check);
                algorithm.getSettings().forEach(option -> check.property(option.getValue()));
            }
            case Settings block -> settings(block, check);
            case TimelineEntry entry -> entry.eContents().forEach(part -> check.constant((Expression) part));
            case Expectation expectation -> expectation(expectation, check);
            default -> {
                // Params and code have passes of their own.
            }
        }
    }

    private void algorithmId(Expression id, PropertyCheck check) {
        String text = Positions.of(id).text();
        boolean unquoted = (id instanceof Binary || id instanceof Member) && text.matches("[\\w.-]+");
        if (unquoted) {
            String quoted = Values.literal(text);
            report.add(Diagnostic.error(id, "an algorithm's id is a string; write " + quoted)
                    .withReplacement(quoted));
        } else {
            check.constant(id);
        }
    }

    private void settings(Settings block, PropertyCheck check) {
        String keyword = Vocabulary.keyword(block);
        List<String> known = Vocabulary.SETTINGS.getOrDefault(keyword, List.of()).stream()
                .map(Vocabulary.FixedSetting::name)
                .toList();
        report.duplicates(block.getSettings(), "a setting");
        for (Setting setting : block.getSettings()) {
            if (!known.contains(setting.getName())) {
                report.unknown(setting, keyword + " setting", () -> known);
            }
            check.constant(setting.getValue());
        }
    }

    private void expectation(Expectation expectation, PropertyCheck check) {
        report.duplicates(expectation.getOverrides(), "a value for");
        for (Setting override : expectation.getOverrides()) {
            if (!declared.params().contains(override.getName())) {
                report.unknown(override, "param", declared::params);
            }
            check.constant(override.getValue());
        }
        if (expectation.getSeeds() != null) {
            check.constant(expectation.getSeeds());
            if (expectation.getMode() == Mode.CHECK) {
                report.add(Diagnostic.error(expectation.getSeeds(), "a check covers all runs, so it takes no seeds"));
            }
        }
        if (expectation.getPoints() != null) {
            check.constant(expectation.getPoints());
        }
        check.property(expectation.getCondition());
    }

    /** Checks the scenario's own protocols, and those of the used files that its algorithm may mean. */
    private void protocols() {
        List<ProtocolDef> checked = new ArrayList<>(files.everywhere(ProtocolDef.class));
        int count = 0;
        for (ProtocolDef protocol : checked) {
            count += 1 + ScenarioFile.within(protocol, Role.class).size();
            if (count > Limits.PROTOCOLS) {
                report.error(
                        protocol,
                        "a scenario and its files may have at most " + Limits.PROTOCOLS + " protocols and roles");
                return;
            }
        }
        List<ProtocolDef> own = all(ProtocolDef.class);
        checked.removeIf(protocol -> !mayRun(protocol.getName())
                || own.stream().anyMatch(mine -> mine.getName().equals(protocol.getName())));
        report.duplicates(checked, "a protocol");
        checked.addAll(0, own);
        checked.forEach(protocol -> new ProtocolCheck(files, declared, report, protocol).run());
        checked.stream()
                .map(protocol -> (Scenario) protocol.eContainer())
                .distinct()
                .forEach(file -> ProtocolCheck.spareProcs(files, declared, report, file));
    }

    private boolean mayRun(String protocol) {
        return all(Algorithm.class).stream()
                .anyMatch(algorithm -> !(algorithm.getId() instanceof StringLiteral id)
                        || id.getValue().equals(protocol));
    }

    /** Checks Linda code. A proc beside a protocol is checked with that, whose names it sees. */
    private void code() {
        if (!files.everywhere(ProtocolDef.class).isEmpty() && !isProgram()) {
            return;
        }
        Map<String, ProcDef> procs = files.procsSeenFrom(main);
        all(Init.class).forEach(init -> code(init, init.getBody(), List.of(), procs));
        all(Routine.class).forEach(routine -> code(routine, routine.getBody(), routine.getParameters(), procs));
        for (Scenario file : files.used()) {
            Map<String, ProcDef> seen = files.procsSeenFrom(file);
            ScenarioFile.all(file, ProcDef.class)
                    .forEach(proc -> code(proc, proc.getBody(), proc.getParameters(), seen));
        }
    }

    private void code(Declaration owner, Block body, List<Parameter> parameters, Map<String, ProcDef> procs) {
        new LindaCheck(declared, report, owner, procs).block(body, false);
        if (Variables.of(owner, declared.params()).size() <= Limits.VARIABLES) {
            new ForgottenEquals(declared.params(), parameters, report).block(body);
        }
    }

    private <T> List<T> all(Class<T> type) {
        return ScenarioFile.all(main, type);
    }
}
