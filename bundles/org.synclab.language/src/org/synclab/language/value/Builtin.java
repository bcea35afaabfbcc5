package org.synclab.language.value;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.model.BinaryOperator;
import org.synclab.model.UnaryOperator;

/** The built-in functions. */
public enum Builtin {
    /** {@code len(xs)}. */
    LEN("The number of elements of a list, tuple, set or map, or of characters in a string.", "xs"),
    /** {@code contains(xs, v)}. */
    CONTAINS("Whether xs has an element, or as a map a key, that equals v.", "xs", "v"),
    /** {@code slice(xs, from, to)}. */
    SLICE("The list of the elements of xs from index from up to, but without, index to.", "xs", "from", "to"),
    /** {@code abs(x)}. */
    ABS("The number x without its sign.", "x"),
    /** {@code min(a, b)} or {@code min(xs)}. */
    MIN("The smaller of two values. min(xs) is the least element of a range, list or set, or key of a map.", "a", "b"),
    /** {@code max(a, b)} or {@code max(xs)}. */
    MAX(
            "The larger of two values. max(xs) is the greatest element of a range, list or set, or key of a map.",
            "a",
            "b"),
    /** {@code sum(xs)}. */
    SUM("The sum of the elements of a range, list or set, or of the keys of a map.", "xs"),
    /** {@code stamp(n)}. */
    STAMP(
            "The logical time n, which can only be raised by a constant, compared with another stamp, and given to max or min.",
            "n"),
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

    /** Whether it can be called with that many arguments. */
    public boolean takes(int arguments) {
        return arguments == arity() || arguments == 1 && (this == MIN || this == MAX);
    }

    /** The number of arguments in its {@link #signature}. */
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

    /** Calls it with arguments that it {@link #takes}; throws an {@link EvaluationException} that has no place yet. */
    public Object apply(Object... arguments) {
        Object first = arguments[0];
        return switch (this) {
            case LEN -> length(first);
            case CONTAINS -> contains(first, arguments[1]);
            case SLICE -> slice(first, arguments[1], arguments[2]);
            case ABS ->
                Values.asFloat(first, "the argument of abs") < 0 ? Operators.apply(UnaryOperator.NEGATE, first) : first;
            case MIN, MAX -> arguments.length == 1 ? extreme(first) : pick(first, arguments[1]);
            case SUM -> sum(first);
            case STAMP -> new StampValue(Values.asInt(first, "the argument of stamp"));
            case SQRT -> squareRoot(first);
            case FLOOR -> floor(first);
            case RANDOM -> choices(first, arguments[1]);
        };
    }

    private static Object length(Object value) {
        return switch (value) {
            case String text -> (long) text.codePointCount(0, text.length());
            case RangeValue(long from, long to) ->
                from > to ? (Object) 0L : add(Operators.apply(BinaryOperator.SUBTRACT, to, from), 1L);
            default ->
                (long) Values.elements(value, "the argument of len, unless it is a string,")
                        .size();
        };
    }

    /** {@code contains(xs, v)}, which is quick however large a set, map or range. */
    public static boolean contains(Object collection, Object wanted) {
        if (collection instanceof RangeValue(long from, long to)) {
            return Operators.equal(wanted, from) && from <= to
                    || wanted instanceof Number
                            && Operators.compare(from, wanted) <= 0
                            && Operators.compare(wanted, to) <= 0
                            && Operators.equal(wanted, floor(wanted));
        }
        if (collection instanceof SetValue set && set.contains(wanted)
                || collection instanceof MapValue map && map.get(wanted) != null) {
            return true;
        }
        List<Object> elements = Values.elements(collection, "the first argument of contains");
        // After a miss in a sorted collection, one comparison remains: it refuses to seek a stamp among ints.
        int tried = collection instanceof SetValue || collection instanceof MapValue
                ? Math.min(1, elements.size())
                : elements.size();
        for (int i = 0; i < tried; i++) {
            if (Operators.equal(elements.get(i), wanted)) {
                return true;
            }
        }
        return false;
    }

    private Object extreme(Object collection) {
        if (collection instanceof RangeValue(long from, long to) && from <= to) {
            return pick(from, to);
        }
        return Values.elements(collection, "the only argument of " + functionName()).stream()
                .reduce(this::pick)
                .orElseThrow(() -> new EvaluationException(
                        Values.describe(collection) + " is empty, so it has no " + functionName()));
    }

    private static Object sum(Object collection) {
        if (collection instanceof RangeValue(long from, long to) && from <= to) {
            BigInteger twice = BigInteger.valueOf(from)
                    .add(BigInteger.valueOf(to))
                    .multiply(BigInteger.valueOf(to)
                            .subtract(BigInteger.valueOf(from))
                            .add(BigInteger.ONE));
            if (twice.bitLength() > Long.SIZE) {
                throw new EvaluationException("overflow: the sum of " + collection + " does not fit an int");
            }
            return twice.shiftRight(1).longValue();
        }
        Object total = 0L;
        for (Object element : Values.elements(collection, "the argument of sum")) {
            if (!(element instanceof Number)) {
                throw Values.wrongType("each element of a sum", "a number", element);
            }
            total = add(total, element);
        }
        return total;
    }

    private static Object add(Object a, Object b) {
        return Operators.apply(BinaryOperator.ADD, a, b);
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

    private Object pick(Object a, Object b) {
        int order = Operators.compare(a, b);
        Object picked = (this == MIN ? order <= 0 : order >= 0) ? a : b;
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
