package org.synclab.lab.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.trace.Ending;
import org.synclab.trace.Trace;

/** Compiles {@code expect} lines, each for its own params, and judges them. */
public final class Judge {
    private static final int MAX_POINTS = 1_000_000;

    private final Loaded base;
    private final List<Goal> goals;
    private final List<RunTrial> runs = new ArrayList<>();
    private final Map<Object, List<CheckTrial>> checks = new LinkedHashMap<>();

    /**
     * Compiles the goals.
     *
     * @throws ScenarioException with the mistakes in them
     */
    public Judge(Loader loader, Loaded base, List<Goal> goals) {
        this.base = base;
        this.goals = goals;
        Map<Map<String, Object>, Loaded> variants =
                new HashMap<>(Map.of(base.params().values(), base));
        Set<Diagnostic> errors = new LinkedHashSet<>();
        for (Goal goal : goals) {
            try {
                Params params = base.params().with(goal.syntax().getOverrides());
                Loaded loaded = variants.computeIfAbsent(params.values(), values -> loader.load(params));
                if (goal.isCheck()) {
                    CheckTrial trial = new CheckTrial(goal, loaded);
                    checks.computeIfAbsent(trial.key(), key -> new ArrayList<>())
                            .add(trial);
                } else {
                    runs.add(new RunTrial(goal, loaded));
                }
            } catch (ScenarioException mistake) {
                mistake.diagnostics().stream().filter(Diagnostic::isError).forEach(errors::add);
            }
        }
        // A "with" may break an assumption on purpose, so only what is doubtful in the expect lines themselves is
        // added.
        variants.values().stream()
                .filter(variant -> variant != base)
                .flatMap(variant -> variant.warnings().stream())
                .filter(warning -> goals.stream()
                        .anyMatch(goal -> Positions.of(goal.syntax())
                                .touches(warning.span().offset())))
                .forEach(base.warnings()::add);
        if (!errors.isEmpty()) {
            throw new ScenarioException(Stream.concat(base.warnings().stream().distinct(), errors.stream())
                    .toList());
        }
    }

    /** What a line says besides its condition. */
    public static Goal goalOf(Expectation line, Params params) {
        String title = line.getTitle();
        String hint = line.getHint();
        Expression points = line.getPoints();
        return new Goal(
                line,
                title != null ? title : Positions.of(line).text().replaceAll("\\s+", " "),
                Positions.line(line),
                points == null ? 1 : Constant.of(points, params, "'points'").integer(0, MAX_POINTS),
                hint == null ? "" : hint);
    }

    /** The verdicts, in the goals' order. */
    public List<Judgement> judge(Watcher watcher) {
        List<Judgement> judgements = new ArrayList<>();
        Runnable report = () -> watcher.progress(
                judgements.size() + " of " + goals.size() + " expectations", judgements.size() / (double) goals.size());
        for (RunTrial trial : runs) {
            report.run();
            judgements.add(trial.judge(watcher));
        }
        for (List<CheckTrial> trials : checks.values()) {
            report.run();
            judgements.addAll(CheckTrial.judge(trials, watcher));
        }
        judgements.sort(Comparator.comparingInt(
                judgement -> Positions.of(judgement.goal().syntax()).offset()));
        return judgements;
    }

    /** The verdicts on one run of the base scenario. */
    public List<Judgement> judge(Run run) {
        return runs.stream()
                .filter(trial -> trial.loaded == base)
                .map(trial -> trial.judge(run, ""))
                .toList();
    }

    /** A failure whose reason also says what went wrong in the run that shows it. */
    static Judgement failure(Goal goal, Answer answer, String reason, Trace evidence) {
        Ending ending = evidence.ending();
        String fault = ending.headline().toLowerCase(Locale.ROOT);
        String denial = "not " + fault + " is false";
        String told = !ending.isFailure()
                ? reason
                : reason.endsWith(denial)
                        ? reason.replace(denial, fault + ": " + ending.reason())
                        : reason + " (" + fault + ": " + ending.reason() + ")";
        return new Judgement(goal, answer, told, Optional.of(evidence));
    }
}
