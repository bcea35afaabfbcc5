package org.synclab.lab.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;
import org.synclab.language.Diagnostic;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Span;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.trace.Ending;
import org.synclab.trace.Trace;

/** Compiles {@code expect} lines, each for its own params, and judges them. */
public final class Judge {
    private static final List<String> VERDICTS = Observer.names(Reach.RUN, Reach.ALL_RUNS);
    private static final int MAX_POINTS = 1_000_000;

    /** Each may load the whole scenario anew, for its own params. */
    private static final int MAX_GOALS = 1_000;

    private final Loaded base;
    private final List<Goal> goals;
    private final List<RunTrial> runs = new ArrayList<>();
    private final Map<Object, List<CheckTrial>> checks = new LinkedHashMap<>();

    private Judge(Loaded base, List<Goal> goals) {
        this.base = base;
        this.goals = goals;
    }

    /**
     * Compiles the goals.
     *
     * @throws ScenarioException with the mistakes in them
     */
    public static Judge compile(Loader loader, Loaded base, List<Goal> goals) {
        if (goals.size() > MAX_GOALS) {
            throw new ScenarioException(Diagnostic.error(
                    goals.get(MAX_GOALS).syntax(), "a scenario may have " + MAX_GOALS + " expect lines at most"));
        }
        Judge judge = new Judge(base, goals);
        Map<Map<String, Object>, Loaded> variants =
                new HashMap<>(Map.of(base.params().values(), base));
        Diagnostics errors = new Diagnostics();
        for (Goal goal : goals) {
            try {
                Params params = base.params().with(goal.syntax().getOverrides());
                Loaded variant = variants.computeIfAbsent(params.values(), values -> loader.load(params));
                judge.add(goal, variant);
                warnOfHiddenNames(goal, variant);
                // A "with" may break an assumption on purpose, so only the warnings about this line count.
                Span line = Positions.of(goal.syntax());
                variant.warnings().toList().stream()
                        .filter(warning -> line.touches(warning.span().offset()))
                        .forEach(base.warnings()::add);
            } catch (ScenarioException mistake) {
                mistake.diagnostics().stream().filter(Diagnostic::isError).forEach(errors::add);
            }
        }
        if (!errors.toList().isEmpty()) {
            throw base.warnings().before(errors.toList());
        }
        return judge;
    }

    /** What a line says besides its condition. */
    public static Goal goalOf(Expectation line, Params params) {
        String title = line.getTitle();
        String hint = line.getHint();
        Expression points = line.getPoints();
        return new Goal(
                line,
                title != null ? title : Positions.of(line).oneLine(),
                Positions.of(line).inFile().line(),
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

    private void add(Goal goal, Loaded variant) {
        if (goal.isCheck()) {
            Library.refuseToCheck(variant.file());
            CheckTrial trial = new CheckTrial(goal, variant);
            checks.computeIfAbsent(trial.key(), key -> new ArrayList<>()).add(trial);
        } else {
            runs.add(new RunTrial(goal, variant));
        }
    }

    /** A param wins over a verdict or figure of its name, so that {@code entries == 3} might say nothing about any run. */
    private static void warnOfHiddenNames(Goal goal, Loaded variant) {
        Expression condition = goal.syntax().getCondition();
        for (NameRef mention : ScenarioFile.within(goal.syntax(), NameRef.class)) {
            String name = mention.getName();
            String what = variant.params().values().containsKey(name) ? "param" : "space";
            boolean hides = variant.params().constants().containsKey(name)
                    && (VERDICTS.contains(name) || variant.figureNames().contains(name));
            if (hides && EcoreUtil.isAncestor(condition, mention) && !CheckScope.isBounded(mention)) {
                variant.warnings()
                        .add(Diagnostic.warning(
                                mention,
                                "this is the " + what + " '" + name
                                        + "', which hides what a run or check finds under that name; rename the "
                                        + what));
            }
        }
    }

    /** A failure whose reason also says what went wrong in the run that shows it. */
    static Judgement failure(Goal goal, String circumstance, Condition.Result result, Trace evidence) {
        Ending ending = evidence.ending();
        String fault = ending.headline().toLowerCase(Locale.ROOT);
        String told = !ending.isFailure()
                ? result.reason()
                : result.denied().equals(fault)
                        ? fault + ": " + ending.reason()
                        : result.reason() + " (" + fault + ": " + ending.reason() + ")";
        return new Judgement(goal, result.answer(), circumstance + told, Optional.of(evidence));
    }
}
