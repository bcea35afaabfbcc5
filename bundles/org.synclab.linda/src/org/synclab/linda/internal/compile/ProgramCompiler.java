package org.synclab.linda.internal.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.vm.Routine;
import org.synclab.model.Init;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.Setting;
import org.synclab.model.SpaceSettings;
import org.synclab.space.Wake;

/** Compiles a scenario that has no errors. It holds what all routines have in common. */
public final class ProgramCompiler {
    private final ScenarioFile file;
    private final Params params;
    private final Sections sections;
    private final List<Routine> routines = new ArrayList<>();
    private final Map<String, Routine> procs = new HashMap<>();
    private final Map<String, Routine> processes = new HashMap<>();
    private boolean observes;

    private ProgramCompiler(ScenarioFile file, Params params, Sections sections) {
        this.file = file;
        this.params = params;
        this.sections = sections;
    }

    public static Program compile(ScenarioFile file, Params params, Sections sections) {
        return new ProgramCompiler(file, params, sections).compile();
    }

    private Program compile() {
        Routine init = declare(Routine.INIT, false, file.model());
        List<ProcessDef> kinds = file.all(ProcessDef.class);
        kinds.forEach(kind -> processes.put(kind.getName(), declare(kind.getName(), kind.isDaemon(), kind)));
        List<ProcDef> callable = file.procs();
        callable.forEach(proc -> procs.put(proc.getName(), declare(proc.getName(), false, proc)));

        new StatementEmitter(this, init).init(file.all(Init.class), file.model());
        kinds.forEach(kind -> new StatementEmitter(this, process(kind.getName())).process(kind));
        callable.forEach(proc -> new StatementEmitter(this, proc(proc.getName())).proc(proc));
        List<String> names = routines.stream()
                .filter(routine -> routine != init && routine != procs.get(routine.name()))
                .map(Routine::name)
                .distinct()
                .toList();
        return new Program(List.copyOf(routines), names, wake(), observes);
    }

    private Wake wake() {
        for (SpaceSettings space : file.all(SpaceSettings.class)) {
            for (Setting setting : space.getSettings()) {
                if (setting.getName().equals("wake")) {
                    Object rule = params.evaluate(setting.getValue());
                    return switch (Values.show(rule)) {
                        case "any" -> Wake.ANY;
                        case "fifo" -> Wake.FIFO;
                        case "race" -> Wake.RACE;
                        default ->
                            throw new ScenarioException(Diagnostic.error(
                                    setting.getValue(),
                                    "wake must be \"any\", \"fifo\" or \"race\", not " + Values.describe(rule)));
                    };
                }
            }
        }
        return Wake.ANY;
    }

    Routine declare(String name, boolean daemon, EObject source) {
        String usedFile = isOwn(source) ? "" : Positions.of(source).source().name();
        Routine routine = new Routine(routines.size(), name, daemon, usedFile);
        routines.add(routine);
        return routine;
    }

    /** Whether it stands in the scenario itself, rather than in a used file. */
    boolean isOwn(EObject source) {
        return file.owns(source);
    }

    @Nullable
    Object param(String name) {
        return params.values().get(name);
    }

    boolean isProc(String name) {
        return procs.containsKey(name);
    }

    Routine proc(String name) {
        return Objects.requireNonNull(procs.get(name));
    }

    Routine process(String name) {
        return Objects.requireNonNull(processes.get(name));
    }

    Sections sections() {
        return sections;
    }

    void noteObserver() {
        observes = true;
    }
}
