package org.synclab.language.value;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Limits;
import org.synclab.model.BoolLiteral;
import org.synclab.model.Expression;
import org.synclab.model.FieldType;
import org.synclab.model.FloatLiteral;
import org.synclab.model.IntLiteral;
import org.synclab.model.StringLiteral;
import org.synclab.protocol.spi.StampMeter;
import org.synclab.space.text.Literals;

/**
 * Makes, names and prints values. A value is a {@code Long}, a finite {@code Double}, a {@code Boolean}, a
 * {@code String}, a {@link TupleValue}, an immutable {@code List} of values, a {@link SetValue}, a {@link MapValue}, a
 * {@link StampValue}, a {@link SpaceValue}, {@link #NONE} or a {@link RangeValue}.
 */
public final class Values {
    /** The value {@code none}. */
    public static final Object NONE = new NoneValue();

    private static final int LONGEST_QUOTE = 60;

    private Values() {}

    /** An immutable list value with the same elements; refuses one past the limits. */
    public static List<Object> list(List<?> elements) {
        return ListValue.copyOf(elements);
    }

    /** An immutable list value of these elements; refuses one past the limits. */
    public static List<Object> listOf(Object... elements) {
        return ListValue.of(Arrays.copyOf(elements, elements.length, Object[].class));
    }

    /** The elements and characters in a value, those of nested values included; 0 for a number. */
    public static int weight(Object value) {
        return Measured.weightOf(value);
    }

    /** What a tuple, list or set holds; for a map, each key and then its value; for any other value, nothing. */
    public static List<Object> parts(Object value) {
        return switch (value) {
            case TupleValue tuple -> tuple.fields();
            case List<?> list -> list(list);
            case SetValue set -> set.elements();
            case MapValue map -> map.keysAndValues();
            default -> List.of();
        };
    }

    /** Whether the value is a stamp or has one at any depth. It answers at once. */
    public static boolean hasStamp(Object value) {
        return (Measured.heldBy(value) & Measured.STAMP) != 0;
    }

    /** The value with each stamp in it replaced, in the order of its text. Parts without a stamp are shared. */
    public static Object mapStamps(Object value, Function<StampValue, Object> change) {
        if (value instanceof StampValue stamp) {
            return change.apply(stamp);
        }
        if (!hasStamp(value)) {
            return value;
        }
        Object[] parts = parts(value).toArray();
        for (int i = 0; i < parts.length; i++) {
            parts[i] = mapStamps(parts[i], change);
        }
        return switch (value) {
            case TupleValue tuple -> TupleValue.of(parts);
            case SetValue set -> SetValue.of(parts);
            case MapValue map -> MapValue.of(parts);
            default -> ListValue.of(parts);
        };
    }

    /** The value as a property reads it, with an int for each stamp. */
    public static Object unstamped(Object value) {
        return mapStamps(value, StampValue::time);
    }

    /** The value itself, as a field of a tuple or an argument of a section; refuses one with a range in it. */
    public static Object asField(Object value) {
        if ((Measured.heldBy(value) & Measured.RANGE) != 0) {
            throw new EvaluationException(
                    "a tuple in the space, a template or a section cannot hold a range; go through it with for or forall");
        }
        return value;
    }

    /** The value of a literal, or null for any other expression. */
    public static @Nullable Object ofLiteral(Expression expression) {
        return switch (expression) {
            case IntLiteral literal -> literal.getValue();
            case FloatLiteral literal -> literal.getValue();
            case BoolLiteral literal -> literal.isValue();
            case StringLiteral literal -> literal.getValue();
            default -> null;
        };
    }

    /** The type as a template sees it; {@code ANY} for a range and for none, which have no type name there. */
    public static FieldType typeOf(Object value) {
        return switch (value) {
            case Long number -> FieldType.INT;
            case String text -> FieldType.STRING;
            case Boolean truth -> FieldType.BOOL;
            case Double number -> FieldType.FLOAT;
            case TupleValue tuple -> FieldType.TUPLE;
            case List<?> list -> FieldType.LIST;
            case SetValue set -> FieldType.SET;
            case MapValue map -> FieldType.MAP;
            case StampValue stamp -> FieldType.STAMP;
            case SpaceValue space -> FieldType.SPACE;
            default -> FieldType.ANY;
        };
    }

    /** The name of the value's type, such as {@code int} or {@code range}. */
    public static String typeName(Object value) {
        if (value instanceof RangeValue) {
            return "range";
        }
        FieldType type = typeOf(value);
        return type == FieldType.ANY ? "value" : type.getLiteral();
    }

    /** The value as {@code print} shows it: like {@link #literal}, but a string by itself is bare. */
    public static String show(Object value) {
        return value instanceof String text ? text : literal(value);
    }

    /** Like {@link #show}, for a text that only people get to read. */
    public static String printed(Object value) {
        return hasStamp(value) ? StampMeter.forPrinting(() -> show(value)) : show(value);
    }

    /** The value as it is written in a scenario. */
    public static String literal(Object value) {
        return Literals.of(value);
    }

    /** The value for an error message, such as {@code the string "a"}; a long one is cut short. */
    public static String describe(Object value) {
        return value instanceof NoneValue ? abridged(value) : "the " + typeName(value) + " " + abridged(value);
    }

    /** Like {@link #literal}, but a long one is cut short. */
    public static String abridged(Object value) {
        String text = literal(value);
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
    }

    /** The value as an int, or an error that says {@code what} must be one. */
    public static long asInt(Object value, String what) {
        if (value instanceof Long number) {
            return number;
        }
        throw wrongType(what, "an int", value);
    }

    /** The value as a bool, or an error that says {@code what} must be one. */
    public static boolean asBool(Object value, String what) {
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw wrongType(what, "true or false", value);
    }

    /** The value of an int or a float, or an error that says {@code what} must be a number. */
    public static double asFloat(Object value, String what) {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        throw wrongType(what, "a number", value);
    }

    /** The elements of a list or the fields of a tuple, or an error that says {@code what} must be either. */
    public static List<Object> asSequence(Object value, String what) {
        return switch (value) {
            case TupleValue tuple -> tuple.fields();
            case List<?> list -> list(list);
            default -> throw wrongType(what, "a list or a tuple", value);
        };
    }

    /** What a loop, a quantifier or a comprehension goes through. */
    public static List<Object> domain(Object value) {
        return elements(value, "what follows 'in'");
    }

    /** The ints of a range, the elements of a list, tuple or set, or the keys of a map; else an error about {@code what}. */
    public static List<Object> elements(Object value, String what) {
        return switch (value) {
            case SetValue set -> set.elements();
            case MapValue map -> map.keys();
            case RangeValue range -> ints(range.from(), range.to());
            case TupleValue tuple -> tuple.fields();
            case List<?> list -> list(list);
            default -> throw wrongType(what, "a list, a set, a map or a range such as 1..N", value);
        };
    }

    private static List<Object> ints(long from, long to) {
        if (from <= to && Long.compareUnsigned(to - from, Limits.VALUE_SIZE) >= 0) {
            throw new EvaluationException("a range after 'in' may have at most " + Limits.VALUE_SIZE + " values");
        }
        return new Positional(from > to ? 0 : (int) (to - from + 1), index -> from + index);
    }

    /** Combines hashes so that the subsets of a few small ints do not collide, as they do with a factor of 31. */
    static int mix(int hash, int next) {
        int mixed = (hash + next + 1) * 0x9E3779B9;
        return mixed ^ mixed >>> 15;
    }

    static EvaluationException wrongType(String what, String wanted, Object value) {
        return new EvaluationException(what + " must be " + wanted + ", not " + describe(value)
                + (value instanceof StampValue ? StampValue.RULE : ""));
    }
}
