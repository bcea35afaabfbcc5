package org.synclab.language;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.synclab.language.eval.Compiled;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.NoneValue;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.SpaceValue;
import org.synclab.language.value.Values;
import org.synclab.model.Expression;
import org.synclab.model.Param;
import org.synclab.model.Scenario;
import org.synclab.model.Setting;
import org.synclab.model.SpaceDef;

/** The values of a scenario's params, after overrides. Each method throws a {@link ScenarioException} for a mistake. */
public final class Params {
    private final Scenario scenario;
    private final Map<String, Replacement> overrides;
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final Map<String, Object> constants = new HashMap<>();

    /** The params whose default is none, and which so take any value. */
    private final Set<String> open = new HashSet<>();

    /** Gives a param's new value, from the declaration and the default that it replaces. */
    private interface Replacement {
        Object replace(Param param, Object standard);
    }

    private Params(Scenario scenario, Map<String, Replacement> overrides) {
        this.scenario = scenario;
        this.overrides = overrides;
        for (Param param : declared(scenario)) {
            Object standard = evaluate(param.getValue());
            if (standard instanceof NoneValue) {
                open.add(param.getName());
            }
            Replacement override = overrides.get(param.getName());
            values.put(param.getName(), override == null ? standard : override.replace(param, standard));
        }
        constants.putAll(values);
        ScenarioFile.all(scenario, SpaceDef.class)
                .forEach(space -> constants.put(space.getName(), new SpaceValue(space.getName())));
    }

    /** The params with their defaults. */
    public static Params of(ScenarioFile file) {
        return of(file, Map.of());
    }

    /** The params with the overrides of {@code -D NAME=VALUE}, each read as the type of its default. */
    public static Params of(ScenarioFile file, Map<String, String> defines) {
        Map<String, Replacement> overrides = new HashMap<>();
        List<Param> params = declared(file.model());
        defines.forEach((name, text) -> {
            if (params.stream().noneMatch(param -> param.getName().equals(name))) {
                throw unknown(file, name);
            }
            overrides.put(name, (param, standard) -> read(param, standard, text));
        });
        return new Params(file.model(), overrides);
    }

    /** These params with an expectation's {@code with} on top. Each override sees the ones before it. */
    public Params with(List<Setting> settings) {
        Params result = this;
        for (Setting setting : settings) {
            if (!values.containsKey(setting.getName())) {
                throw new ScenarioException(Diagnostic.unknown(setting, "param", setting.getName(), values.keySet()));
            }
            Object value = result.evaluate(setting.getValue());
            Map<String, Replacement> more = new HashMap<>(result.overrides);
            more.put(
                    setting.getName(),
                    (param, standard) -> asTypeOf(standard, value)
                            .orElseThrow(() -> new ScenarioException(Diagnostic.error(
                                    setting.getValue(), mismatch(param, standard, Values.describe(value))))));
            result = new Params(scenario, more);
        }
        return result;
    }

    /** The values by name, in the order of declaration. */
    public Map<String, Object> values() {
        return Collections.unmodifiableMap(values);
    }

    /** All that code and properties can name: the params' values, and the declared spaces. */
    public Map<String, Object> constants() {
        return Collections.unmodifiableMap(constants);
    }

    /** The overridden params as {@code -D} would give them, so that {@link #of} can make these params again. */
    public Map<String, String> defines() {
        Map<String, String> defines = new LinkedHashMap<>();
        values.forEach((name, value) -> {
            if (overrides.containsKey(name)) {
                defines.put(
                        name,
                        value instanceof String text && !isQuoted(text) && !open.contains(name) ? text : typed(value));
            }
        });
        return defines;
    }

    /** The value of an expression over params and built-in functions. */
    public Object evaluate(Expression expression) {
        return evaluate(expression, values);
    }

    /** The value of an expression over the given names and built-in functions. */
    public static Object evaluate(Expression expression, Map<String, Object> constants) {
        try {
            return Compiled.constant(expression, constants);
        } catch (EvaluationException e) {
            throw new ScenarioException(e.toDiagnostic(Positions.of(expression)));
        }
    }

    /** The value as it must be typed, which differs from how it prints if it has stamps. */
    private static String typed(Object value) {
        if (!Values.hasStamp(value)) {
            return Values.literal(value);
        }
        StringBuilder parts = new StringBuilder();
        int count = 0;
        for (Object part : Values.parts(value)) {
            parts.append(count == 0 ? "" : value instanceof MapValue && count % 2 == 1 ? ": " : ", ")
                    .append(typed(part));
            count++;
        }
        return switch (Values.typeOf(value)) {
            case STAMP -> "stamp(" + value + ")";
            case TUPLE -> "(" + parts + ")";
            case LIST -> "[" + parts + "]";
            default -> "{" + parts + "}";
        };
    }

    private static List<Param> declared(Scenario scenario) {
        return ScenarioFile.all(scenario, Param.class);
    }

    private static ScenarioException unknown(ScenarioFile file, String name) {
        List<Param> params = declared(file.model());
        List<String> names = params.stream().map(Param::getName).toList();
        String message = "unknown param '" + name + "' in -D";
        if (params.isEmpty()) {
            return new ScenarioException(
                    Diagnostic.error(file.source().start(), message + "; this scenario has no params"));
        }
        String nearest = Names.nearest(name, names).orElse(null);
        return new ScenarioException(
                nearest == null
                        ? Diagnostic.error(params.getFirst(), message + "; the params are " + String.join(", ", names))
                        : Diagnostic.error(
                                params.get(names.indexOf(nearest)), message + Names.didYouMean(name, names)));
    }

    private static Object read(Param param, Object standard, String text) {
        if (standard instanceof String && !isQuoted(text)) {
            return text;
        }
        Diagnostic refusal = Diagnostic.error(param, mismatch(param, standard, "'" + text + "' from -D"));
        Optional<Object> value;
        try {
            value = asTypeOf(standard, evaluate(Syntax.expression(text), Map.of()));
        } catch (ScenarioException e) {
            value = standard instanceof String ? Optional.of(text) : Optional.empty();
        }
        return value.orElseThrow(() -> new ScenarioException(refusal));
    }

    private static boolean isQuoted(String text) {
        return text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"");
    }

    /** An int also serves for a float, and for a range as the duration that never varies. */
    private static Optional<Object> asTypeOf(Object standard, Object value) {
        if (value instanceof Long number && standard instanceof Double) {
            return Optional.of(number.doubleValue());
        }
        if (value instanceof Long number && standard instanceof RangeValue) {
            return Optional.of(new RangeValue(number, number));
        }
        return standard instanceof NoneValue || Values.typeName(standard).equals(Values.typeName(value))
                ? Optional.of(value)
                : Optional.empty();
    }

    private static String mismatch(Param param, Object standard, String given) {
        String type = Values.typeName(standard);
        return "param '" + param.getName() + "' takes " + (type.equals("int") ? "an " : "a ") + type
                + ", like its default " + Values.literal(standard) + ", not " + given;
    }
}
