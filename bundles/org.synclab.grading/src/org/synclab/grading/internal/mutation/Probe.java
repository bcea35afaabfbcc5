package org.synclab.grading.internal.mutation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.language.Syntax;
import org.synclab.language.value.Values;
import org.synclab.model.IntLiteral;
import org.synclab.model.Mode;
import org.synclab.model.Param;

/**
 * A line that the lab lacks: one of its own, at another size or with other seeds.
 *
 * @param text how an instructor would write it
 * @param line the same, ready to be judged
 */
public record Probe(String text, Line line) {
    /** A check at another size is tried only if the solution passes it within so many states. */
    private static final int MAX_STATES = 30_000;

    private static final String SAFE = "not violation and not deadlock";
    private static final String MANY_SEEDS = "seeds 1001..1050";
    private static final String FEW_SEEDS = "seeds 1001..1005";

    /** Those that the solution passes, the runs first. Where a condition fits one size only, they ask for safety. */
    public static List<Probe> around(List<Line> lines, Predicate<Line> solutionPasses) {
        Map<String, List<Probe>> runs = new LinkedHashMap<>();
        Map<String, List<Probe>> checks = new LinkedHashMap<>();
        for (Line line : lines) {
            String own = Syntax.print(line.syntax().getCondition());
            if (line.syntax().getMode() == Mode.CHECK) {
                sizes(line, 1, -1).forEach(size -> offer(checks, line, "check" + size, own));
            } else {
                offer(runs, line, "run" + with(line, Map.of()) + " " + MANY_SEEDS, own);
                sizes(line, 1, -1, 5).forEach(size -> offer(runs, line, "run" + size + " " + FEW_SEEDS, own));
            }
        }
        return Stream.concat(runs.values().stream(), checks.values().stream())
                .flatMap(choices -> choices.stream()
                        .filter(probe -> solutionPasses.test(probe.line))
                        .limit(1))
                .toList();
    }

    private static void offer(Map<String, List<Probe>> probes, Line line, String heading, String condition) {
        probes.putIfAbsent(
                line.sheet().name() + heading + condition,
                Stream.of(condition, SAFE)
                        .distinct()
                        .map(each -> "expect " + heading + ": " + each)
                        .map(text -> new Probe(text, line.within(MAX_STATES).followedBy(text)))
                        .toList());
    }

    /** Each param that is set to an int, moved by each of the steps. Lists of that length follow it. */
    private static List<String> sizes(Line line, int... steps) {
        Map<String, Object> values = line.params().values();
        List<String> sizes = new ArrayList<>();
        for (Param param : line.sheet().file().all(Param.class)) {
            if (param.getValue() instanceof IntLiteral && values.get(param.getName()) instanceof Long size) {
                IntStream.of(steps)
                        .filter(step -> size + step > 0)
                        .forEach(step -> sizes.add(with(line, resized(values, param.getName(), size, size + step))));
            }
        }
        return sizes;
    }

    private static Map<String, String> resized(Map<String, Object> values, String param, long from, long to) {
        Map<String, String> changes = new LinkedHashMap<>(Map.of(param, "" + to));
        values.forEach((name, value) -> {
            if (value instanceof List<?> list && list.size() == from && from > 1) {
                changes.put(
                        name,
                        IntStream.range(0, (int) to)
                                .mapToObj(i -> Values.literal(list.get(Math.min(i, list.size() - 1))))
                                .collect(Collectors.joining(", ", "[", "]")));
            }
        });
        return changes;
    }

    private static String with(Line line, Map<String, String> changes) {
        Map<String, String> settings = new LinkedHashMap<>();
        line.syntax()
                .getOverrides()
                .forEach(setting -> settings.put(setting.getName(), Syntax.print(setting.getValue())));
        settings.putAll(changes);
        return settings.isEmpty()
                ? ""
                : settings.entrySet().stream()
                        .map(setting -> setting.getKey() + " = " + setting.getValue())
                        .collect(Collectors.joining(", ", " with ", ""));
    }
}
