package org.synclab.language.value;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Limits;
import org.synclab.model.BoolLiteral;
import org.synclab.model.Expression;
import org.synclab.model.FieldType;
import org.synclab.model.FloatLiteral;
import org.synclab.model.IntLiteral;
import org.synclab.model.StringLiteral;
import org.synclab.space.text.Literals;

/**
 * Makes, names and prints values. A value is a {@code Long}, a finite {@code Double}, a {@code Boolean}, a
 * {@code String}, a {@link TupleValue}, an immutable {@code List} of values, or a {@link RangeValue}.
 */
public final class Values {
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
        return switch (value) {
            case String text -> text.length();
            case ListValue list -> list.weight();
            case TupleValue tuple -> weight(tuple.fields());
            default -> 0;
        };
    }

    /** The value itself, as a field of a tuple or an argument of a section; refuses one with a range in it. */
    public static Object asField(Object value) {
        Object content = value instanceof TupleValue tuple ? tuple.fields() : value;
        if (content instanceof RangeValue || content instanceof ListValue list && list.holdsRange()) {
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

    /** The type as a template sees it; {@code ANY} for a range, which has no type name in templates. */
    public static FieldType typeOf(Object value) {
        return switch (value) {
            case Long number -> FieldType.INT;
            case String text -> FieldType.STRING;
            case Boolean truth -> FieldType.BOOL;
            case Double number -> FieldType.FLOAT;
            case TupleValue tuple -> FieldType.TUPLE;
            case List<?> list -> FieldType.LIST;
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

    /** The value as it is written in a scenario. */
    public static String literal(Object value) {
        return Literals.of(value);
    }

    /** The value for an error message, such as {@code the string "a"}; a long one is cut short. */
    public static String describe(Object value) {
        return "the " + typeName(value) + " " + abridged(value);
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

    /** What {@code forall} or {@code exists} goes through: the ints of a range or the elements of a list. */
    public static List<Object> domain(Object value) {
        if (!(value instanceof RangeValue(long from, long to))) {
            return asSequence(value, "what follows 'in', unless it is a range such as 1..N,");
        }
        if (from <= to && Long.compareUnsigned(to - from, Limits.VALUE_SIZE) >= 0) {
            throw new EvaluationException("forall and exists go through at most " + Limits.VALUE_SIZE + " values");
        }
        int size = from > to ? 0 : (int) (to - from + 1);
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return from + Objects.checkIndex(index, size);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    static EvaluationException wrongType(String what, String wanted, Object value) {
        return new EvaluationException(what + " must be " + wanted + ", not " + describe(value));
    }
}
