package org.synclab.grading.internal.mutation;

import java.util.List;
import java.util.Map;

/** What gets written in place of what, in Java and in the scenario language alike. */
final class Slips {
    static final Map<String, List<String>> OPERATORS = Map.ofEntries(
            Map.entry("<", List.of("<=", ">")),
            Map.entry("<=", List.of("<", ">=")),
            Map.entry(">", List.of(">=", "<")),
            Map.entry(">=", List.of(">", "<=")),
            Map.entry("==", List.of("!=")),
            Map.entry("!=", List.of("==")),
            Map.entry("+", List.of("-")),
            Map.entry("-", List.of("+")),
            Map.entry("++", List.of("--")),
            Map.entry("--", List.of("++")),
            Map.entry("+=", List.of("=")),
            Map.entry("-=", List.of("=")),
            Map.entry("&&", List.of("||")),
            Map.entry("||", List.of("&&")));

    static final Map<String, String> FUNCTIONS = Map.of("max", "min", "min", "max");

    private Slips() {}
}
