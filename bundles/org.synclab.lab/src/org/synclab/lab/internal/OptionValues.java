package org.synclab.lab.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.language.Diagnostic;
import org.synclab.language.Names;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.Syntax;
import org.synclab.language.value.RangeValue;
import org.synclab.model.Algorithm;
import org.synclab.model.Setting;
import org.synclab.protocol.Option;
import org.synclab.protocol.Options;

/** Checks an {@code algorithm} block against the algorithm's declared options, and fills in the defaults. */
final class OptionValues {
    private OptionValues() {}

    static Options of(Algorithm block, AlgorithmInfo algorithm, Params params) {
        List<String> names = algorithm.options().stream().map(Option::name).toList();
        List<Diagnostic> unknown = block.getSettings().stream()
                .filter(setting -> !names.contains(setting.getName()))
                .map(setting -> Diagnostic.unknown(setting, "option", setting.getName(), names))
                .toList();
        if (!unknown.isEmpty()) {
            throw new ScenarioException(unknown);
        }
        Map<String, Object> written = new HashMap<>(params.values());
        Map<String, Object> converted = new HashMap<>();
        for (Option option : algorithm.options()) {
            Constant constant = given(block, option.name())
                    .map(setting -> Constant.of(setting.getValue(), params, "'" + option.name() + "'"))
                    .orElseGet(() -> standard(block, option, written));
            written.put(option.name(), constant.value());
            converted.put(option.name(), convert(option, constant));
        }
        return new Options(converted);
    }

    /** Where a message about that option belongs: at its value, or at the algorithm if it has its default. */
    static EObject place(Algorithm block, String option) {
        return given(block, option).map(Setting::getValue).orElse(block.getId());
    }

    static Optional<Setting> given(Algorithm block, String name) {
        return block.getSettings().stream()
                .filter(setting -> setting.getName().equals(name))
                .findFirst();
    }

    private static Constant standard(Algorithm block, Option option, Map<String, Object> earlier) {
        String what = "the default of '" + option.name() + "' (" + option.byDefault() + ")";
        try {
            return new Constant(block.getId(), Params.evaluate(Syntax.expression(option.byDefault()), earlier), what);
        } catch (ScenarioException broken) {
            throw new ScenarioException(Diagnostic.error(
                    block.getId(),
                    what + " is wrong: " + broken.diagnostics().getFirst().message()));
        }
    }

    private static Object convert(Option option, Constant constant) {
        Object value = constant.value();
        List<String> choices = List.of(option.choices());
        if (choices.contains(value)) {
            return value;
        }
        for (Option.Type type : option.types()) {
            Object converted = switch (type) {
                case INT -> value instanceof Long ? constant.integer(option.min(), option.max()) : null;
                case FLOAT -> value instanceof Number number ? number.doubleValue() : null;
                case BOOL -> value instanceof Boolean ? value : null;
                case STRING -> value instanceof String ? value : null;
                case DURATION ->
                    value instanceof Long || value instanceof RangeValue
                            ? constant.duration(option.min(), option.max())
                            : null;
                case INT_LIST -> value instanceof List ? integers(option, constant) : null;
                case SITE_SETS ->
                    value instanceof List
                            ? constant.items().stream()
                                    .map(row -> integers(option, row))
                                    .toList()
                            : null;
            };
            if (converted != null) {
                return converted;
            }
        }
        if (value instanceof String text && Names.nearest(text, choices).isPresent()) {
            throw new ScenarioException(Diagnostic.unknown(constant.where(), "choice", text, choices));
        }
        throw constant.wrong(AlgorithmInfo.accepted(option));
    }

    private static List<Long> integers(Option option, Constant list) {
        return list.items().stream()
                .map(item -> item.integer(option.min(), option.max()))
                .toList();
    }
}
