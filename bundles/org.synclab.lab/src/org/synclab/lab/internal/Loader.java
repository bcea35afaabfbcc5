package org.synclab.lab.internal;

import java.util.List;
import java.util.Map;
import org.synclab.engine.Invariant;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Lab;
import org.synclab.lab.RunRequest;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.eval.Compiled;
import org.synclab.language.value.EvaluationException;
import org.synclab.linda.LindaProgram;
import org.synclab.model.Algorithm;
import org.synclab.trace.Background;
import org.synclab.trace.Origin;

/**
 * Makes one parsed scenario ready to run, for any values of its params.
 *
 * @param file the scenario
 * @param sources the files that it names
 * @param algorithms where its algorithm is found
 * @param mayRunJava whether the code of a Java file may run
 */
public record Loader(ScenarioFile file, Sources sources, Algorithms algorithms, boolean mayRunJava) {
    /**
     * Checks all that depends on params and on the installed algorithms.
     *
     * @throws ScenarioException with the first mistake, after the warnings so far
     */
    public Loaded load(Params params) {
        Diagnostics warnings = new Diagnostics();
        file.diagnostics().forEach(warnings::add);
        try {
            FixedSettings settings = new FixedSettings(file, params);
            Subject subject = file.first(Algorithm.class)
                    .<Subject>map(block -> algorithmSubject(block, settings, warnings))
                    .orElseGet(() -> lindaSubject(params, warnings));
            List<Invariant> invariants = file.all(org.synclab.model.Invariant.class).stream()
                    .map(line -> invariant(line, params, subject))
                    .toList();
            return new Loaded(
                    file,
                    params,
                    subject,
                    subject.model(invariants),
                    origin(subject, params, settings.get("run", "seed").integer(Long.MIN_VALUE, Long.MAX_VALUE)),
                    settings.get("run", "steps").integer(0, Long.MAX_VALUE),
                    (int) settings.get("check", "maxStates").integer(1, Query.MAX_STATES),
                    warnings);
        } catch (ScenarioException mistake) {
            throw warnings.before(mistake.diagnostics());
        }
    }

    private AlgorithmSubject algorithmSubject(Algorithm block, FixedSettings settings, Diagnostics warnings) {
        AlgorithmInfo algorithm = algorithms.resolve(file, block, settings.params(), sources, warnings);
        return new AlgorithmSubject(
                block,
                algorithm,
                algorithm.plugin().isEmpty() ? codeOf(block, settings.params()) : "",
                settings,
                mayRunJava || !algorithm.plugin().isEmpty(),
                warnings);
    }

    /** What a trace calls the file of a user's algorithm, unless that is the scenario. */
    private String codeOf(Algorithm block, Params params) {
        String id = String.valueOf(params.evaluate(block.getId()));
        String key = Algorithms.isJavaFile(id)
                ? sources.keyOf(Positions.of(block.getId()).source(), id)
                : file.protocol(id)
                        .map(protocol -> sources.keyOf(Positions.of(protocol).source()))
                        .orElse("");
        return key.equals(sources.main()) ? "" : key;
    }

    private LindaSubject lindaSubject(Params params, Diagnostics warnings) {
        LindaProgram program = LindaProgram.compile(file, params);

        return new LindaSubject(program, file);
    }

    private static Invariant invariant(org.synclab.model.Invariant line, Params params, Subject subject) {
        Compiled<World> condition =
                Compiled.of(line.getCondition(), params.constants(), subject.<World>stateScope(world -> world));
        String broken = "line " + Positions.line(line) + ": the invariant " + line.getName() + " is broken";
        return new Invariant(line.getName(), Positions.line(line), subject.sight(line.getCondition(), false), world -> {
            try {
                return condition.holds(world) ? null : Condition.because(broken, condition.explain(world));
            } catch (EvaluationException error) {
                return error.getMessage();
            }
        });
    }

    private Origin origin(Subject subject, Params params, long seed) {
        return subject.identify(new Origin(
                file.title().orElse(sources.main()),
                sources.main(),
                sources.texts(),
                params.defines(),
                Map.of("synclab", Lab.VERSION),
                "",
                "",
                RunRequest.Mode.SIM.word(),
                seed,
                Background.plain(file.first(org.synclab.model.Invariant.class).isPresent())));
    }
}
