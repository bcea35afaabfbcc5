package org.synclab.linda.internal.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Outlook;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.vm.Routine;
import org.synclab.linda.internal.vm.Stop;
import org.synclab.model.Call;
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

    /** Processes and procs, of which no two share a name. */
    private final Map<String, Routine> declared = new HashMap<>();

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
        kinds.forEach(kind -> declared.put(kind.getName(), declare(kind.getName(), kind.isDaemon(), kind)));
        List<ProcDef> callable = file.procs();
        callable.forEach(proc -> declared.put(proc.getName(), declare(proc.getName(), false, proc)));

        new StatementEmitter(this, init).init(file.all(Init.class), file.model());
        kinds.forEach(kind -> new StatementEmitter(this, routine(kind.getName())).process(kind));
        callable.forEach(proc -> new StatementEmitter(this, routine(proc.getName())).proc(proc));
        List<Routine> workers = routines.subList(1 + declared.size(), routines.size());
        List<String> names = Stream.concat(
                        kinds.stream().map(ProcessDef::getName),
                        workers.stream().map(Routine::name))
                .distinct()
                .toList();
        Outlook.define(routines);
        boolean observes = routines.stream().anyMatch(routine -> routine.has(Stop.Looking.class));
        return new Program(List.copyOf(routines), names, wake(), observes, loops().maySpin());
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

    /** The proc that a call names, or null if it is a built-in function. */
    @Nullable
    Routine calledBy(Call call) {
        return file.procCalledBy(call).isPresent() ? routine(call.getName()) : null;
    }

    Routine routine(String name) {
        return Objects.requireNonNull(declared.get(name));
    }

    Loops loops() {
        return new Loops(file, params);
    }

    Sections sections() {
        return sections;
    }
}
