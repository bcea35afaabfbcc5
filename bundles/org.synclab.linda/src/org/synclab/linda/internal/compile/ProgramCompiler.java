package org.synclab.linda.internal.compile;

import java.util.List;
import java.util.stream.Stream;
import org.synclab.interpreter.Routine;
import org.synclab.interpreter.compile.Routines;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.vm.Stop;
import org.synclab.model.Init;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.Setting;
import org.synclab.model.SpaceDef;
import org.synclab.model.SpaceSettings;
import org.synclab.space.Wake;

/** Compiles a Linda scenario that has no errors. */
public final class ProgramCompiler {
    private ProgramCompiler() {}

    public static Program compile(ScenarioFile file, Params params, Sections sections) {
        Routines routines = new Routines(file, params);
        LindaEmitter init = new LindaEmitter(routines, sections, routines.declare(Program.INIT, false, file.model()));
        List<ProcessDef> kinds = file.all(ProcessDef.class);
        kinds.forEach(kind -> routines.declareNamed(kind.getName(), kind.isDaemon(), kind));
        // Where nothing runs, the procs may be those of protocols.
        List<ProcDef> callable = kinds.isEmpty() && file.all(Init.class).isEmpty() ? List.of() : file.procs();
        callable.forEach(proc -> routines.declareNamed(proc.getName(), false, proc));

        init.init(file.all(Init.class), file.model());
        kinds.forEach(kind -> init.of(routines.named(kind.getName())).process(kind));
        callable.forEach(proc -> init.of(routines.named(proc.getName())).proc(proc));

        List<Routine> all = routines.finish();
        List<Routine> workers = all.subList(1 + kinds.size() + callable.size(), all.size());
        List<String> names = Stream.concat(
                        kinds.stream().map(ProcessDef::getName),
                        workers.stream().map(Routine::name))
                .distinct()
                .toList();
        boolean observes = all.stream().anyMatch(routine -> routine.has(Stop.Looking.class));
        List<String> spaces =
                file.all(SpaceDef.class).stream().map(SpaceDef::getName).toList();
        return new Program(
                all, names, spaces, wake(file, params), observes, new Spinning(file, routines.loops()).isPossible());
    }

    private static Wake wake(ScenarioFile file, Params params) {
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
}
