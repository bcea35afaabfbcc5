package org.synclab.language.value;

import java.util.List;
import org.synclab.model.BinaryOperator;
import org.synclab.model.CollectionKind;
import org.synclab.model.UnaryOperator;

/** The operators of the language. Each throws an {@link EvaluationException} that has no place yet. */
public final class Operators {
    private Operators() {}

    /**
     * Applies an infix operator to two values. It is the caller's job to short-circuit {@code and} and {@code or}, and to
     * see that what raises a stamp is a constant.
     */
    public static Object apply(BinaryOperator operator, Object left, Object right) {
        if (left instanceof Long a && right instanceof Long b) {
            return onInts(operator, a, b);
        }
        return switch (operator) {
            case EQUAL -> equal(left, right);
            case NOT_EQUAL -> !equal(left, right);
            case LESS -> compare(left, right) < 0;
            case LESS_EQUAL -> compare(left, right) <= 0;
            case GREATER -> compare(left, right) > 0;
            case GREATER_EQUAL -> compare(left, right) >= 0;
            case AND -> Values.asBool(left, "each side of 'and'") && Values.asBool(right, "each side of 'and'");
            case OR -> Values.asBool(left, "each side of 'or'") || Values.asBool(right, "each side of 'or'");
            case ADD -> add(left, right);
            case SUBTRACT -> subtract(left, right);
            case MULTIPLY, DIVIDE, MODULO -> onFloats(operator, left, right);
        };
    }

    /** Applies a prefix operator. */
    public static Object apply(UnaryOperator operator, Object operand) {
        if (operator == UnaryOperator.NOT) {
            return !Values.asBool(operand, "what follows 'not'");
        }
        if (operand instanceof Long number) {
            return onInts(BinaryOperator.SUBTRACT, 0, number);
        }
        return finite(-Values.asFloat(operand, "what follows '-'"));
    }

    /** The language's {@code ==}: an int beside a float becomes a float, and other unlike types are unequal. */
    public static boolean equal(Object left, Object right) {
        if (left instanceof Number && right instanceof Number) {
            return compare(left, right) == 0;
        }
        if (left instanceof SetValue a && right instanceof SetValue b && a.isSmallLike(b)) {
            return a.equals(b);
        }
        if (left instanceof StampValue != right instanceof StampValue
                && !(left instanceof NoneValue || right instanceof NoneValue)) {
            throw refusal("cannot compare ", left, right, "");
        }
        boolean alike = areLikeSequences(left, right)
                || left instanceof SetValue && right instanceof SetValue
                || left instanceof MapValue && right instanceof MapValue;
        if (!alike) {
            return left.equals(right);
        }
        List<Object> a = Values.parts(left);
        List<Object> b = Values.parts(right);
        if (a.size() != b.size()) {
            return false;
        }
        for (int i = 0; i < a.size(); i++) {
            if (!equal(a.get(i), b.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** Orders two numbers, stamps or strings, or two tuples or lists by their first difference. */
    public static int compare(Object left, Object right) {
        if (left instanceof Long a && right instanceof Long b) {
            return Long.compare(a, b);
        }
        if (left instanceof StampValue a && right instanceof StampValue b) {
            return a.compareTo(b);
        }
        if (left instanceof Number a && right instanceof Number b) {
            return Double.compare(a.doubleValue() + 0.0, b.doubleValue() + 0.0);
        }
        if (left instanceof String a && right instanceof String b) {
            return a.compareTo(b);
        }
        if (!areLikeSequences(left, right)) {
            throw refusal(
                    "cannot order ",
                    left,
                    right,
                    left instanceof SetValue && right instanceof SetValue ? "; a is a subset of b if a - b == {}" : "");
        }
        List<Object> a = sequence(left);
        List<Object> b = sequence(right);
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            if (!equal(a.get(i), b.get(i))) {
                return compare(a.get(i), b.get(i));
            }
        }
        return Integer.compare(a.size(), b.size());
    }

    /** {@code target[index]}. */
    public static Object index(Object target, Object index) {
        if (target instanceof MapValue map) {
            Object value = map.get(index);
            if (value == null) {
                throw new EvaluationException(Values.describe(map) + " has no key " + Values.abridged(index)
                        + (index instanceof StampValue ? ", which is a stamp" : ""));
            }
            return value;
        }
        List<Object> elements = sequence(target);
        return elements.get(position(target, elements.size(), index));
    }

    /** The list, tuple or map that {@code target[index] := element} leaves in the variable. */
    public static Object withElement(Object target, Object index, Object element) {
        if (target instanceof MapValue map) {
            return map.with(index, element);
        }
        ListValue elements = ListValue.copyOf(sequence(target));
        List<Object> changed = elements.with(position(target, elements.size(), index), element);
        return target instanceof TupleValue ? new TupleValue(changed) : changed;
    }

    /** The empty list, set or map with which a comprehension starts. */
    public static Object empty(CollectionKind kind) {
        return switch (kind) {
            case LIST -> Values.listOf();
            case SET -> SetValue.EMPTY;
            case MAP -> MapValue.EMPTY;
        };
    }

    /** One round of a comprehension: the operands are what it has so far, the element and, for a map, the value. */
    public static Object collect(Object... operands) {
        if (operands[0] instanceof ListValue list) {
            return list.with(list.size(), operands[1]);
        }
        return operands[0] instanceof SetValue set
                ? set.with(operands[1])
                : withElement(operands[0], operands[1], operands[2]);
    }

    /** Refuses an infinite result, and turns -0.0 into 0.0 so that equal floats also match in a template. */
    static Double finite(double result) {
        if (!Double.isFinite(result)) {
            throw new EvaluationException("overflow: the result is too large for a float");
        }
        return result + 0.0;
    }

    private static Object onInts(BinaryOperator operator, long a, long b) {
        try {
            return switch (operator) {
                case ADD -> Math.addExact(a, b);
                case SUBTRACT -> Math.subtractExact(a, b);
                case MULTIPLY -> Math.multiplyExact(a, b);
                case DIVIDE -> Math.floorDivExact(a, b);
                case MODULO -> Math.floorMod(a, b);
                case EQUAL -> a == b;
                case NOT_EQUAL -> a != b;
                case LESS -> a < b;
                case LESS_EQUAL -> a <= b;
                case GREATER -> a > b;
                case GREATER_EQUAL -> a >= b;
                case AND, OR -> throw Values.wrongType("each side of '" + operator + "'", "true or false", a);
            };
        } catch (ArithmeticException e) {
            throw new EvaluationException(
                    b == 0 ? "division by zero" : "overflow: " + a + " " + operator + " " + b + " does not fit an int");
        }
    }

    private static Object add(Object left, Object right) {
        if (left instanceof SetValue a && right instanceof SetValue b) {
            return a.plus(b);
        }
        if (left instanceof StampValue stamp && right instanceof Long step) {
            return stamp.raised(step);
        }
        if (left instanceof Long step && right instanceof StampValue stamp) {
            return stamp.raised(step);
        }
        if (left instanceof String || right instanceof String) {
            if (Values.hasStamp(left) || Values.hasStamp(right)) {
                throw refusal("cannot keep a text made of ", left, right, "");
            }
            String joined = Values.show(left) + Values.show(right);
            Measured.requireSize(joined.length());
            return joined;
        }
        if (left instanceof MapValue a && right instanceof MapValue b) {
            return a.plus(b);
        }
        if (left instanceof List<?> a && right instanceof List<?> b) {
            return ListValue.copyOf(a).plus(b);
        }
        return onFloats(BinaryOperator.ADD, left, right);
    }

    private static Object subtract(Object left, Object right) {
        if (left instanceof SetValue set && right instanceof SetValue gone) {
            return set.minus(gone);
        }
        if (left instanceof MapValue map && right instanceof SetValue gone) {
            return map.minus(gone);
        }
        return onFloats(BinaryOperator.SUBTRACT, left, right);
    }

    private static Object onFloats(BinaryOperator operator, Object left, Object right) {
        if (!(left instanceof Number first && right instanceof Number second)) {
            boolean braceMissing = left instanceof SetValue && operator == BinaryOperator.ADD
                    || (left instanceof SetValue || left instanceof MapValue) && operator == BinaryOperator.SUBTRACT;
            throw refusal(
                    "cannot apply '" + operator + "' to ",
                    left,
                    right,
                    braceMissing ? "; the right side must be a set, as in s " + operator + " {x}" : "");
        }
        double a = first.doubleValue();
        double b = second.doubleValue();
        if (b == 0 && (operator == BinaryOperator.DIVIDE || operator == BinaryOperator.MODULO)) {
            throw new EvaluationException("division by zero");
        }
        return finite(
                switch (operator) {
                    case ADD -> a + b;
                    case SUBTRACT -> a - b;
                    case MULTIPLY -> a * b;
                    case DIVIDE -> a / b;
                    default -> a % b != 0 && a < 0 != b < 0 ? a % b + b : a % b;
                });
    }

    private static EvaluationException refusal(String start, Object left, Object right, String advice) {
        boolean stamped = (Values.hasStamp(left) || Values.hasStamp(right))
                && !(left instanceof NoneValue || right instanceof NoneValue);
        return new EvaluationException(start + Values.describe(left) + " and " + Values.describe(right)
                + (advice.isEmpty() && stamped ? StampValue.RULE : advice));
    }

    private static boolean areLikeSequences(Object left, Object right) {
        return left instanceof TupleValue && right instanceof TupleValue
                || left instanceof List<?> && right instanceof List<?>;
    }

    private static List<Object> sequence(Object value) {
        if (value instanceof SetValue) {
            throw new EvaluationException(Values.describe(value)
                    + " cannot be indexed; the empty map is {:}, and contains(s, x) looks into a set");
        }
        return Values.asSequence(value, "what is indexed");
    }

    private static int position(Object target, int size, Object index) {
        long position = Values.asInt(index, "an index");
        if (position < 0 || position >= size) {
            throw new EvaluationException("index " + position + " is outside " + Values.describe(target)
                    + (size == 0 ? "" : ", whose indices are 0.." + (size - 1)));
        }
        return (int) position;
    }
}
