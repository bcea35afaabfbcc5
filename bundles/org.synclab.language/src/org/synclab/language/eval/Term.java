package org.synclab.language.eval;

import java.util.function.Function;
import org.synclab.language.value.Undecided;

/**
 * A compiled part of an expression. It keeps no state, so any number of threads may evaluate it at once.
 *
 * @param <C> what it is evaluated in, such as a state of the world or the result of a run
 */
@FunctionalInterface
public interface Term<C> {
    /**
     * Gives a value or an {@link Undecided}.
     *
     * @param frame the variables of the enclosing quantifiers, to be passed on to the terms of arguments
     */
    Object evaluate(C context, Frame frame);

    /** What a report on a failed condition adds about this term's value, which it rests on; or empty. */
    default String remark(C context, Frame frame) {
        return "";
    }

    /** The term that always gives this value. */
    static <C> Term<C> constant(Object value) {
        return new Constant<>(value);
    }

    /** The term that reads its value from the context. */
    static <C> Term<C> of(Function<C, Object> reader) {
        return (context, frame) -> reader.apply(context);
    }

    /** A value known when compiling. A scope can test its arguments for this, to check them and look them up once. */
    record Constant<C>(Object value) implements Term<C> {
        @Override
        public Object evaluate(C context, Frame frame) {
            return value;
        }
    }
}
