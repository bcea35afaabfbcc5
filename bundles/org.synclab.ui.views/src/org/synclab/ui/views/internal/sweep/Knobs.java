package org.synclab.ui.views.internal.sweep;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Lab;
import org.synclab.lab.Sweep;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.value.Values;
import org.synclab.ui.views.Draft;

/**
 * What can be varied in a scenario.
 *
 * @param file the scenario's file
 * @param knobs its params
 * @param suggested the values to begin with, by param
 * @param seeds the number of seeds to begin with
 * @param problem why it cannot be swept, or empty
 */
record Knobs(Path file, List<Knob> knobs, Map<String, String> suggested, int seeds, String problem) {
    private static final Pattern SEEDS = Pattern.compile("--seeds\\s+(\\d{1,4})");

    /** A scenario that is meant to be swept shows the command in a comment. */
    private static final Pattern VARY = Pattern.compile("--vary\\s+([^\\s=]+)=(\\S+)");

    /**
     * A param.
     *
     * @param name its name
     * @param value its default, as a literal
     * @param example values that might be tried
     * @param choices the algorithms of the same kind, if the param names one
     */
    record Knob(String name, String value, String example, List<AlgorithmInfo> choices) {}

    /** Reads the scenario, and runs none of its code. */
    static Knobs of(Draft scenario, Lab lab) {
        Path file = scenario.file();
        try {
            String text = scenario.source().text();
            int seeds = SEEDS.matcher(text)
                    .results()
                    .mapToInt(found -> Integer.parseInt(found.group(1)))
                    .findFirst()
                    .orElse(Sweep.DEFAULT_SEEDS);
            Params params = Params.of(scenario.parse().orThrow());
            List<Knob> knobs = params.values().entrySet().stream()
                    .map(param -> knob(param.getKey(), param.getValue(), lab))
                    .toList();
            String none = file.getFileName()
                    + " has no param to vary. Add one, such as \"param N = 3\", and use N in place of a number.";
            return new Knobs(file, knobs, suggestions(text, knobs), seeds, knobs.isEmpty() ? none : "");
        } catch (ScenarioException mistake) {
            return new Knobs(file, List.of(), Map.of(), Sweep.DEFAULT_SEEDS, "Fix this first. " + explain(mistake));
        }
    }

    private static Map<String, String> suggestions(String text, List<Knob> knobs) {
        Map<String, String> values = new HashMap<>();
        VARY.matcher(text).results().forEach(vary -> values.putIfAbsent(vary.group(1), vary.group(2)));
        if (values.isEmpty()) {
            knobs.stream()
                    .filter(knob -> !knob.example().isEmpty())
                    .limit(1)
                    .forEach(knob -> values.put(knob.name(), knob.example()));
        }
        return values;
    }

    /** The first error, with its file, which may be one that the scenario names. */
    static String explain(ScenarioException mistake) {
        return mistake.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(error -> Path.of(error.file()).getFileName() + ", line " + error.line() + ": "
                        + error.message().replace(" from -D", ""))
                .findFirst()
                .orElse("");
    }

    private static Knob knob(String name, Object value, Lab lab) {
        List<AlgorithmInfo> choices = lab.catalog().find(value.toString()).stream()
                .flatMap(named -> lab.catalog().algorithms().stream()
                        .filter(other -> other.kind().id().equals(named.kind().id())))
                .toList();
        String example = switch (value) {
            case Long whole -> "2..8";
            case Double real -> "0.0, 0.1, 0.2";
            case Boolean flag -> "false, true";
            default -> "";
        };
        return new Knob(name, Values.literal(value), example, choices);
    }
}
