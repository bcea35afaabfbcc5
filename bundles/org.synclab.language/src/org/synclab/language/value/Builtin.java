package org.synclab.language.value;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.model.UnaryOperator;

/** The built-in functions. */
public enum Builtin {
    /** {@code len(xs)}. */
    LEN("The number of elements of a list or tuple, or of characters in a string.", "xs"),
    /** {@code contains(xs, v)}. */
    CONTAINS("Whether the list or tuple xs has an element equal to v.", "xs", "v"),
    /** {@code slice(xs, from, to)}. */
    SLICE("The list of the elements of xs from index from up to, but without, index to.", "xs", "from", "to"),
    /** {@code abs(x)}. */
    ABS("The number x without its sign.", "x"),
    /** {@code min(a, b)}. */
    MIN("The smaller of two values.", "a", "b"),
    /** {@code max(a, b)}. */
    MAX("The larger of two values.", "a", "b"),
    /** {@code sqrt(x)}. */
    SQRT("The square root of x, as a float.", "x"),
    /** {@code floor(x)}. */
    FLOOR("The largest int that is not above x.", "x"),
    /** {@code random(a, b)}. Applying it gives the {@link RangeValue} to draw from; the draw is the caller's. */
    RANDOM("An int from a to b. A run draws it from the seed, and a check tries each.", "a", "b");

    private static final Map<String, Builtin> BY_NAME =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(Builtin::functionName, builtin -> builtin));

    private final String description;
    private final List<String> parameters;

    Builtin(String description, String... parameters) {
        this.description = description;
        this.parameters = List.of(parameters);
    }

    /** The built-in function of that name, if there is one. */
    public static Optional<Builtin> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** The names of all built-in functions. */
    public static Set<String> names() {
        return new TreeSet<>(BY_NAME.keySet());
    }

    /** The name by which a scenario calls it. */
    public String functionName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The number of arguments that it takes. */
    public int arity() {
        return parameters.size();
    }

    /** How a call looks, such as {@code min(a, b)}. */
    public String signature() {
        return functionName() + "(" + String.join(", ", parameters) + ")";
    }

    /** What it gives, in a sentence. */
    public String description() {
        return description;
    }

    /** Calls it with {@link #arity} arguments; throws an {@link EvaluationException} that has no place yet. */
    public Object apply(Object... arguments) {
        Object first = arguments[0];
        return switch (this) {
            case LEN -> length(first);
            case CONTAINS -> contains(first, arguments[1]);
            case SLICE -> slice(first, arguments[1], arguments[2]);
            case ABS ->
                Values.asFloat(first, "the argument of abs") < 0 ? Operators.apply(UnaryOperator.NEGATE, first) : first;
            case MIN -> pick(first, arguments[1], Operators.compare(first, arguments[1]) <= 0);
            case MAX -> pick(first, arguments[1], Operators.compare(first, arguments[1]) >= 0);
            case SQRT -> squareRoot(first);
            case FLOOR -> floor(first);
            case RANDOM -> choices(first, arguments[1]);
        };
    }

    private static Long length(Object value) {
        return (long)
                (value instanceof String text
                        ? text.codePointCount(0, text.length())
                        : Values.asSequence(value, "the argument of len").size());
    }

    private static Boolean contains(Object sequence, Object wanted) {
        for (Object element : Values.asSequence(sequence, "the first argument of contains")) {
            if (Operators.equal(element, wanted)) {
                return true;
            }
        }
        return false;
    }

    private static Object slice(Object sequence, Object start, Object end) {
        List<Object> elements = Values.asSequence(sequence, "the first argument of slice");
        long from = Values.asInt(start, "the start of a slice");
        long to = Values.asInt(end, "the end of a slice");
        if (from < 0 || from > to || to > elements.size()) {
            throw new EvaluationException("a slice from index " + from + " to " + to + " does not fit "
                    + Values.describe(sequence) + ", of length " + elements.size());
        }
        return Values.list(elements.subList((int) from, (int) to));
    }

    private static Object pick(Object a, Object b, boolean takeFirst) {
        Object picked = takeFirst ? a : b;
        if (picked instanceof Long number && (a instanceof Double || b instanceof Double)) {
            return number.doubleValue();
        }
        return picked;
    }

    private static Double squareRoot(Object value) {
        double number = Values.asFloat(value, "the argument of sqrt");
        if (number < 0) {
            throw Values.wrongType("the argument of sqrt", "0 or more", value);
        }
        return Math.sqrt(number);
    }

    private static Object floor(Object value) {
        if (value instanceof Long) {
            return value;
        }
        double number = Math.floor(Values.asFloat(value, "the argument of floor"));
        if (number < -0x1p63 || number >= 0x1p63) {
            throw new EvaluationException("overflow: " + Values.describe(value) + " does not fit an int");
        }
        return (long) number;
    }

    private static RangeValue choices(Object from, Object to) {
        String what = "each argument of random";
        RangeValue range = new RangeValue(Values.asInt(from, what), Values.asInt(to, what));
        if (range.from() > range.to()) {
            throw new EvaluationException("random(" + from + ", " + to + ") has no int to choose from");
        }
        return range;
    }
}
