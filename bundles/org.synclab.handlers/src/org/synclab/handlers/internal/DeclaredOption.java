package org.synclab.handlers.internal;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.Values;
import org.synclab.model.NameRef;
import org.synclab.model.OptionDef;
import org.synclab.protocol.Option;

/** An {@code option} of a protocol, in the form that Java declares one. */
@SuppressWarnings("all") // The front ends know an option by its annotation.
public record DeclaredOption(
        String name, Type[] types, String[] choices, String byDefault, String description, long min, long max)
        implements Option {
    /**
     * An option that takes values of its default's type.
     *
     * @param known the params, and the defaults of the options before it, to which this one's is added
     */
    public static DeclaredOption of(OptionDef option, Map<String, Object> known, Set<String> earlier) {
        Object value = Params.evaluate(option.getValue(), known);
        boolean derived =
                ScenarioFile.within(option, NameRef.class).stream().anyMatch(name -> earlier.contains(name.getName()));
        known.put(option.getName(), value);
        Type type = switch (value) {
            case Long number -> Type.INT;
            case Double number -> Type.FLOAT;
            case Boolean truth -> Type.BOOL;
            case String text -> Type.STRING;
            case RangeValue range -> Type.DURATION;
            case List<?> list -> !list.isEmpty() && list.getFirst() instanceof List ? Type.SITE_SETS : Type.INT_LIST;
            default ->
                throw new ScenarioException(Diagnostic.error(
                        option.getValue(),
                        "an option holds a number, a bool, a string, a range, a list of ints or a list of such lists, not "
                                + Values.describe(value)));
        };
        return new DeclaredOption(
                option.getName(),
                new Type[] {type},
                new String[0],
                derived ? Positions.of(option.getValue()).text() : Values.literal(value),
                Objects.requireNonNullElse(option.getDescription(), ""),
                type == Type.DURATION ? 0 : Integer.MIN_VALUE,
                Integer.MAX_VALUE);
    }

    /** The kind's option with this one's default. */
    public Option replacing(Option kinds) {
        return new DeclaredOption(
                name, kinds.types(), kinds.choices(), byDefault, kinds.description(), kinds.min(), kinds.max());
    }

    @Override
    public Class<? extends Annotation> annotationType() {
        return Option.class;
    }
}
