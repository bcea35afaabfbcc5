package org.synclab.charts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.synclab.charts.internal.Texts;
import org.synclab.charts.report.RunReport;
import org.synclab.charts.report.Words;
import org.synclab.trace.Ending;
import org.synclab.trace.Origin;
import org.synclab.trace.Statistics;
import org.synclab.trace.Trace;

/**
 * A run's ending in words that need no manual.
 *
 * @param headline a word or two, such as "Deadlock"
 * @param meaning what that means, in a sentence
 * @param details the particulars, a line each
 * @param isFailure whether something went wrong
 */
public record Verdict(String headline, String meaning, List<String> details, boolean isFailure) {
    /** Explains a trace's ending. */
    public static Verdict of(Trace trace) {
        Ending ending = trace.ending();
        Ending.Cycle cycle = ending.cycle();
        String reason = sentence(ending.reason());
        String meaning = switch (ending.outcome()) {
            case FINISHED -> "Nothing is left to do, and no rule was broken in this run.";
            case DEADLOCK -> trace.origin().medium().deadlock();
            case VIOLATION -> reason;
            case LIMIT ->
                cycle == null
                        ? ending.isStillGoing() ? Words.sentence(RunReport.STILL_GOING) : StringUtils.capitalize(reason)
                        : "The marked steps can repeat for ever"
                                + (cycle.starves() ? ", and " + cycle.starving() + " never gets its turn." : ".");
        };
        boolean reasonAdds =
                ending.details().isEmpty() && ending.isFailure() && !meaning.equals(reason) && !reason.isEmpty();

        return new Verdict(
                ending.headline(),
                meaning,
                reasonAdds ? List.of(ending.reason()) : ending.details(),
                ending.isFailure());
    }

    /** How the run came about, such as "ricart-agrawala · N = 4 · simulated with seed 1". */
    public static String circumstances(Origin origin) {
        List<String> parts = new ArrayList<>();
        if (!origin.algorithm().isEmpty()) {
            parts.add(origin.algorithm());
        }
        origin.params().forEach((name, value) -> parts.add(name + " = " + value));
        parts.add(
                switch (origin.mode()) {
                    case "sim" -> "simulated with seed " + origin.seed();
                    case "check" -> "found by the checker";
                    case "step" -> "stepped by hand";
                    default -> "live on " + origin.mode();
                });
        return String.join(" · ", parts);
    }

    /** What was counted and measured in a run, by name. Times are left out where they mean nothing. */
    public static Map<String, Number> figures(Trace trace) {
        Map<String, Number> figures = new LinkedHashMap<>(trace.ending().figures());
        new Statistics(trace).figures().forEach((name, value) -> {
            if (name.endsWith("Load")
                    ? !trace.origin().medium().holdsTuples()
                    : trace.origin().isTimed()) {
                figures.putIfAbsent(name, value);
            }
        });
        return figures;
    }

    /** A figure with grouped digits and at most two decimals, whatever the locale. */
    public static String number(Number figure) {
        return Texts.number(figure);
    }

    /** Only the full stop is added, since the first word may be a name whose case matters. */
    private static String sentence(String text) {
        return text.isEmpty() || text.endsWith(".") || text.endsWith("…") ? text : text + ".";
    }
}
