package org.synclab.handlers.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.Values;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Setting;
import org.synclab.network.Blueprint;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Review;

/** What a protocol says of itself in {@code about { … }}. */
public record AboutBlock(ProtocolDef protocol, Params params) {
    /** The names of its settings. */
    public static final List<String> NAMES =
            List.of("title", "description", "cost", "flaw", "assumes", "least", "most");

    /**
     * All that needs no options.
     *
     * @param notes the names of its notes
     */
    public Blueprint.About read(String id, List<String> notes) {
        for (Setting setting : protocol.getSettings()) {
            if (!NAMES.contains(setting.getName())) {
                throw new ScenarioException(Diagnostic.unknown(setting, "setting", setting.getName(), NAMES));
            }
        }
        List<Assumption> assumes = given("assumes").stream()
                .flatMap(list -> (params.evaluate(list) instanceof List<?> words
                                ? words
                                : List.of(params.evaluate(list)))
                        .stream()
                                .map(word ->
                                        Spelling.constant(Assumption.class, String.valueOf(word), list, "assumption")))
                .toList();
        return new Blueprint.About(
                id, text("title", id), text("description", ""), text("cost", ""), text("flaw", ""), assumes, notes);
    }

    /** Whether any of its settings uses that name. */
    public boolean mentions(String name) {
        return protocol.getSettings().stream()
                .flatMap(setting -> ScenarioFile.within(setting, NameRef.class).stream())
                .anyMatch(used -> used.getName().equals(name));
    }

    /** States the cost in theory, which may depend on {@code sites}, on the number of one-way {@code links} and on the options. */
    public void review(Map<String, Object> options, Review review) {
        Map<String, Object> known = new HashMap<>(params.values());
        known.putAll(options);
        double[] bounds = Stream.of("least", "most")
                .flatMap(name -> given(name).stream())
                .mapToDouble(bound -> {
                    if (Params.evaluate(bound, known) instanceof Number number) {
                        return number.doubleValue();
                    }
                    throw new ScenarioException(Diagnostic.error(bound, "this must be a number of messages"));
                })
                .toArray();
        if (bounds.length > 0) {
            review.cost(bounds[0], bounds[bounds.length - 1]);
        }
    }

    private String text(String name, String otherwise) {
        return given(name).map(params::evaluate).map(Values::show).orElse(otherwise);
    }

    private Optional<Expression> given(String name) {
        return protocol.getSettings().stream()
                .filter(setting -> setting.getName().equals(name))
                .map(Setting::getValue)
                .findFirst();
    }
}
