package org.synclab.cli.internal.commands;

import java.io.PrintWriter;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.Output;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;

/** Reports how an {@code expect} line was judged, as {@code test} and {@code replay} do. */
final class Judgements {
    private Judgements() {}

    static void print(PrintWriter out, Judgement judgement) {
        Goal goal = judgement.goal();
        out.println((judgement.passed() ? "  pass  " : "  FAIL  ") + "line " + goal.line() + ": " + goal.title());
        if (!judgement.passed()) {
            out.println("        " + judgement.reason());
            if (!goal.hint().isEmpty()) {
                out.println("        Hint: " + goal.hint());
            }
        }
    }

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
