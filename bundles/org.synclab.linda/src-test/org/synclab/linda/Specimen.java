package org.synclab.linda;

import java.util.List;
import java.util.Map;
import org.synclab.engine.Invariant;
import org.synclab.engine.Model;
import org.synclab.engine.Replay;
import org.synclab.engine.Run;
import org.synclab.engine.Simulation;
import org.synclab.engine.Stepper;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.language.eval.Compiled;
import org.synclab.language.value.EvaluationException;
import org.synclab.model.Setting;
import org.synclab.trace.Choice;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;

/** A scenario, compiled and handed to the engine, with its invariants and its {@code run} block. */
record Specimen(ScenarioFile file, Params params, LindaProgram program, Model model) {
    static Specimen of(String text) {
        return of(new SourceText("untitled.scenario", text), SourceProvider.NONE, Map.of());
    }

    static Specimen of(SourceText source, SourceProvider provider, Map<String, String> defines) {
        ScenarioFile file = ScenarioFile.parse(source, provider).orThrow();
        Params params = Params.of(file, defines);
        LindaProgram program = LindaProgram.compile(file, params);
        List<Invariant> invariants = file.all(org.synclab.model.Invariant.class).stream()
                .map(line -> {
                    Compiled<World> condition = Compiled.of(line.getCondition(), params.constants(), program.scope());
                    return new Invariant(line.getName(), 0, world -> {
                        try {
                            return condition.holds(world) ? null : "it is broken";
                        } catch (EvaluationException error) {
                            return error.getMessage();
                        }
                    });
                })
                .toList();
        return new Specimen(file, params, program, program.model(invariants));
    }

    List<Diagnostic> warnings() {
        return file.diagnostics().stream().toList();
    }

    Origin origin(String mode, long seed) {
        return new Origin("", file.source().name(), Map.of(), Map.of(), Map.of(), Origin.LINDA, "", mode, seed);
    }

    Run run() {
        return simulate(setting("seed", 1));
    }

    Run simulate(long seed) {
        return Simulation.run(model, origin("sim", seed), setting("steps", 1_000_000), Watcher.NONE);
    }

    Stepper stepper() {
        return new Stepper(model, origin("step", 1), List.of());
    }

    Replay.Result replay(Trace trace) {
        return Replay.of(trace, model, trace.origin(), false, Watcher.NONE);
    }

    Replay.Result replay(List<Choice> choices) {
        return Replay.of(choices, model, origin("check", 1), "the checker looked for this state");
    }

    private long setting(String name, long standard) {
        return ScenarioFile.within(file.model(), Setting.class).stream()
                .filter(setting -> setting.getName().equals(name))
                .map(setting -> (Long) Params.evaluate(setting.getValue(), params.values()))
                .findFirst()
                .orElse(standard);
    }
}
