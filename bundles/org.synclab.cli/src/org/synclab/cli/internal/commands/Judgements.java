package org.synclab.cli.internal.commands;

import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.Output;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;

/** How an {@code expect} line was judged, in the JSON of {@code test} and {@code replay}. */
final class Judgements {
    private Judgements() {}

    static Map<String, @Nullable Object> json(Judgement judgement) {
        Goal goal = judgement.goal();
        return Output.object(
                "title",
                goal.title(),
                "line",
                goal.line(),
                "passed",
                judgement.passed(),
                "points",
                goal.points(),
                "reason",
                judgement.reason(),
                "hint",
                goal.hint());
    }
}
