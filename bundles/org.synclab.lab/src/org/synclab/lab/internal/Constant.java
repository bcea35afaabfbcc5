package org.synclab.lab.internal;

import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.Values;
import org.synclab.model.Expression;
import org.synclab.protocol.Span;

/**
 * A value from the scenario's text, with readers that refuse a wrong one at its place.
 *
 * @param where the text to point at
 * @param value a value of the language
 * @param what how messages call it
 */
record Constant(EObject where, Object value, String what) {
    /** The longest duration, and the latest time of a timeline. */
    static final long MAX_TIME = Integer.MAX_VALUE;

    static Constant of(Expression expression, Params params, String what) {
        return new Constant(expression, params.evaluate(expression), what);
    }

    long integer(long min, long max) {
        if (!(value instanceof Long number)) {
            throw wrong("an int");
        }
        if (number < min || number > max) {
            throw error(what + " must be " + (number < min ? "at least " + min : "at most " + max) + ", not " + number);
        }
        return number;
    }

    double probability() {
        if (value instanceof Number number && number.doubleValue() >= 0 && number.doubleValue() <= 1) {
            return number.doubleValue();
        }
        throw wrong("a chance from 0.0 to 1.0");
    }

    boolean flag() {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw wrong("true or false");
    }

    String text() {
        if (value instanceof String text) {
            return text;
        }
        throw wrong("a string");
    }

    Span duration(long min, long max) {
        if (value instanceof RangeValue(long from, long to)) {
            if (from > to) {
                throw error(what + " is the empty range " + value + "; did you mean " + to + ".." + from + "?");
            }
            return new Span(part(from).integer(min, max), part(to).integer(min, max));
        }
        if (value instanceof Long) {
            return Span.of(integer(min, max));
        }
        throw wrong("a duration such as 5 or 1..10");
    }

    List<Constant> items() {
        if (value instanceof List<?> list) {
            return list.stream()
                    .map(item -> new Constant(where, Objects.requireNonNull(item), "each item of " + what))
                    .toList();
        }
        throw wrong("a list");
    }

    Constant part(Object other) {
        return new Constant(where, other, what);
    }

    ScenarioException wrong(String expected) {
        return error(what + " must be " + expected + ", not " + Values.describe(value));
    }

    ScenarioException error(String message) {
        return new ScenarioException(Diagnostic.error(where, message));
    }
}
