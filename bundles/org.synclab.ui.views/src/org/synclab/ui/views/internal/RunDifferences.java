package org.synclab.ui.views.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.synclab.charts.Verdict;
import org.synclab.charts.report.Words;
import org.synclab.trace.Origin;
import org.synclab.trace.Steps;
import org.synclab.trace.Trace;
import org.synclab.ui.views.widgets.Rows;

/** Two runs side by side, as the rows of a table. */
final class RunDifferences {
    private static final int MAX_LINES = 8;
    private static final int MAX_WIDTH = 36;

    private final List<List<Rows.Cell>> rows = new ArrayList<>();

    private RunDifferences() {}

    static Rows of(String firstName, Trace first, String secondName, Trace second) {
        RunDifferences table = new RunDifferences();
        table.text("ending", Verdict.of(first).headline(), Verdict.of(second).headline());
        table.figures(Verdict.figures(first), Verdict.figures(second));
        table.origins(first.origin(), second.origin());
        table.steps(first.steps(), second.steps());
        return Rows.of(List.of("", firstName, secondName), table.rows);
    }

    private void figures(Map<String, Number> first, Map<String, Number> second) {
        for (String name : names(first, second)) {
            Number one = first.get(name);
            Number other = second.get(name);
            if (one == null || other == null) {
                text(
                        Words.figure(name),
                        one == null ? "" : Verdict.number(one),
                        other == null ? "" : Verdict.number(other));
            } else {
                double change = other.doubleValue() - one.doubleValue();
                String difference =
                        change == 0 ? "" : (change > 0 ? " (+" : " (−") + Verdict.number(Math.abs(change)) + ")";
                rows.add(Rows.marked(
                        change != 0, Words.figure(name), Verdict.number(one), Verdict.number(other) + difference));
            }
        }
    }

    private void origins(Origin first, Origin second) {
        if (!first.file().equals(second.file())) {
            text("scenario", first.file(), second.file());
        }
        if (!(first.algorithm() + second.algorithm()).isEmpty()) {
            text("algorithm", first.algorithm(), second.algorithm());
        }
        text("mode", first.mode(), second.mode());
        text("seed", Long.toString(first.seed()), Long.toString(second.seed()));
        names(first.params(), second.params())
                .forEach(name -> text(
                        name,
                        first.params().getOrDefault(name, ""),
                        second.params().getOrDefault(name, "")));
        if (first.file().equals(second.file())) {
            List<String> removed = missingLines(first, second);
            List<String> added = missingLines(second, first);
            for (int i = 0; i < Math.max(removed.size(), added.size()); i++) {
                text("edited line", i < removed.size() ? removed.get(i) : "", i < added.size() ? added.get(i) : "");
            }
        }
    }

    private static List<String> missingLines(Origin from, Origin in) {
        Set<String> kept = lines(in).collect(Collectors.toSet());
        return lines(from).filter(line -> !kept.contains(line)).limit(MAX_LINES).toList();
    }

    private static Stream<String> lines(Origin origin) {
        return origin.sources().values().stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(line -> !line.isEmpty());
    }

    /** Where the schedules part. */
    private void steps(Steps first, Steps second) {
        int step = 0;
        while (step < first.size() && step < second.size() && first.get(step).equals(second.get(step))) {
            step++;
        }
        if (step < Math.max(first.size(), second.size())) {
            text(
                    "step " + step,
                    step < first.size() ? first.get(step).toString() : "",
                    step < second.size() ? second.get(step).toString() : "");
        }
    }

    private void text(String name, String one, String other) {
        rows.add(Rows.marked(!one.equals(other), name, StringUtils.abbreviate(one, "…", MAX_WIDTH), other));
    }

    private static List<String> names(Map<String, ?> first, Map<String, ?> second) {
        return Stream.concat(first.keySet().stream(), second.keySet().stream())
                .distinct()
                .toList();
    }
}
