package org.synclab.lab.internal;

import java.util.Optional;
import org.synclab.charts.report.RunReport;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;
import org.synclab.language.value.RangeValue;
import org.synclab.model.Expression;
import org.synclab.trace.Ending;
import org.synclab.trace.Outcome;

/** An {@code expect run} line, compiled for its params. */
final class RunTrial {
    private static final int MAX_SEEDS = 1_000_000;

    final Goal goal;
    final Loaded loaded;

    private final Condition<RunScope.Facts> condition;
    private final RangeValue seeds;

    RunTrial(Goal goal, Loaded loaded) {
        this.goal = goal;
        this.loaded = loaded;
        condition = new Condition<>(goal.syntax().getCondition(), loaded.params(), new RunScope(loaded));
        Expression given = goal.syntax().getSeeds();
        seeds = given == null
                ? new RangeValue(loaded.seed(), loaded.seed())
                : seeds(Constant.of(given, loaded.params(), "'seeds'"));
    }

    /** The verdict on the first seed that fails, if any does. */
    Judgement judge(Watcher watcher) {
        for (long seed = seeds.from(); ; seed++) {
            Run run = loaded.simulate(seed, watcher.quiet());
            Ending ending = run.trace().ending();
            if (ending.outcome() == Outcome.LIMIT && run.trace().steps().size() <= loaded.steps()) {
                return new Judgement(
                        goal,
                        Answer.OPEN,
                        "the run was cut short: " + ending.reason(),
                        Optional.empty(),
                        ending.cutoff() == Ending.Cutoff.MEMORY);
            }
            Judgement judgement = judge(run, "with seed " + seed + ", ");
            if (!judgement.passed() || seed == seeds.to()) {
                return judgement;
            }
        }
    }

    Judgement judge(Run run, String circumstance) {
        Condition.Result result = condition.test(new RunScope.Facts(run, RunReport.figures(run.trace())));
        return result.answer() == Answer.YES
                ? new Judgement(goal, Answer.YES, "", Optional.empty())
                : Judge.failure(goal, circumstance, result, run.trace());
    }

    private static RangeValue seeds(Constant given) {
        RangeValue range = given.value() instanceof Long one
                ? new RangeValue(one, one)
                : given.value() instanceof RangeValue several ? several : new RangeValue(1, 0);
        if (range.from() > range.to() || (double) range.to() - range.from() >= MAX_SEEDS) {
            throw given.wrong("a range of 1 to " + MAX_SEEDS + " seeds, such as 1..20");
        }
        return range;
    }
}
