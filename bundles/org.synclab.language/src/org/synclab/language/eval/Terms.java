package org.synclab.language.eval;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.synclab.language.Names;
import org.synclab.language.Span;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Operators;
import org.synclab.language.value.Undecided;
import org.synclab.language.value.Values;
import org.synclab.model.BinaryOperator;

/** The nodes of the closure tree. Each passes an {@link Undecided} on, and gives its line to a run-time error. */
final class Terms {
    private Terms() {}

    static Object truth(Object value, String what, Span span) {
        if (value instanceof Boolean || value instanceof Undecided) {
            return value;
        }
        throw new EvaluationException(what + " must be true or false, not " + Values.describe(value)).at(span);
    }

    /** Adds the line to the errors of a term that a scope made. */
    static <C> Term<C> located(Term<C> term, Span span) {
        return term instanceof Term.Constant<C> ? term : new Located<>(term, span);
    }

    record Located<C>(Term<C> term, Span span) implements Term<C> {
        @Override
        public Object evaluate(C context, Frame frame) {
            try {
                return term.evaluate(context, frame);
            } catch (EvaluationException e) {
                throw e.at(span);
            }
        }

        @Override
        public String remark(C context, Frame frame) {
            return term.remark(context, frame);
        }
    }

    static <C> Term<C> binary(BinaryOperator operator, Term<C> left, Term<C> right, Span span) {
        if (left instanceof Term.Constant<C> && right instanceof Term.Constant<C>) {
            return apply(values -> Operators.apply(operator, values[0], values[1]), List.of(left, right), span);
        }
        return (context, frame) -> {
            Object a = left.evaluate(context, frame);
            Object b = right.evaluate(context, frame);
            if (a instanceof Undecided || b instanceof Undecided) {
                return a instanceof Undecided ? a : b;
            }
            try {
                return Operators.apply(operator, a, b);
            } catch (EvaluationException e) {
                throw e.at(span);
            }
        };
    }

    /** A pure function of the operands, which is worked out now if they are all constant. */
    static <C> Term<C> apply(Function<Object[], Object> function, List<Term<C>> operands, Span span) {
        Object[] constants = new Object[operands.size()];
        int known = 0;
        for (Term<C> operand : operands) {
            if (operand instanceof Term.Constant<C>(Object value) && !(value instanceof Undecided)) {
                constants[known++] = value;
            }
        }
        if (known == constants.length) {
            try {
                return Term.constant(function.apply(constants));
            } catch (EvaluationException e) {
                // An error only if it is reached: `N == 0 or 10 / N > 1` is fine.
                return (context, frame) -> {
                    throw e.at(span);
                };
            }
        }
        return (context, frame) -> {
            Object[] values = new Object[operands.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = operands.get(i).evaluate(context, frame);
                if (values[i] instanceof Undecided) {
                    return values[i];
                }
            }
            try {
                return function.apply(values);
            } catch (EvaluationException e) {
                throw e.at(span);
            }
        };
    }

    /** Three-valued {@code and} (when {@code all}) or {@code or} of the operands, from left to right. */
    static <C> Term<C> junction(boolean all, List<Term<C>> operands, String what, Span span) {
        if (operands.stream().allMatch(term -> term instanceof Term.Constant<C>(Object v) && v instanceof Boolean)) {
            return Term.constant(all != operands.contains(Term.constant(!all)));
        }
        return (context, frame) -> {
            Object result = all;
            for (int i = 0; i < operands.size(); i++) {
                Object value = truth(operands.get(i).evaluate(context, frame), what, span);
                if (!(value instanceof Boolean truth)) {
                    result = value;
                } else if (truth != all) {
                    return value;
                }
            }
            return result;
        };
    }

    /** Like {@link #junction}, over the values that a domain has at run time. */
    record Loop<C>(boolean all, Term<C> domain, int slot, Term<C> body, String what, Span span) implements Term<C> {
        @Override
        public Object evaluate(C context, Frame frame) {
            try {
                Object elements = domain.evaluate(context, frame);
                return elements instanceof Undecided ? elements : over(Values.domain(elements), context, frame);
            } catch (EvaluationException e) {
                throw e.at(span);
            }
        }

        private Object over(List<Object> elements, C context, Frame frame) {
            Object result = all;
            for (Object element : elements) {
                frame.bind(slot, element);
                Object value = truth(body.evaluate(context, frame), what, span);
                if (!(value instanceof Boolean truth)) {
                    result = value;
                } else if (truth != all) {
                    return value;
                }
            }
            return result;
        }
    }

    /** A comprehension: {@code made} gives the element and, for a map, its value. */
    record Collect<C>(Object empty, Term<C> domain, int slot, Term<C> condition, List<Term<C>> made, Span span)
            implements Term<C> {
        @Override
        public Object evaluate(C context, Frame frame) {
            try {
                Object elements = domain.evaluate(context, frame);
                return elements instanceof Undecided ? elements : over(Values.domain(elements), context, frame);
            } catch (EvaluationException e) {
                throw e.at(span);
            }
        }

        private Object over(List<Object> elements, C context, Frame frame) {
            Object[] operands = {empty, empty, empty};
            for (Object element : elements) {
                frame.bind(slot, element);
                Object wanted = truth(condition.evaluate(context, frame), "a condition", span);
                if (!(wanted instanceof Boolean truth)) {
                    return wanted;
                }
                if (truth) {
                    for (int i = 1; i <= made.size(); i++) {
                        operands[i] = made.get(i - 1).evaluate(context, frame);
                        if (operands[i] instanceof Undecided) {
                            return operands[i];
                        }
                    }
                    operands[0] = Operators.collect(operands);
                }
            }
            return operands[0];
        }
    }

    static Object field(Object target, String name) {
        if (!(target instanceof Map<?, ?> fields)) {
            throw new EvaluationException(Values.describe(target) + " has no field '" + name + "'");
        }
        Object value = fields.get(name);
        if (value == null) {
            List<String> known = fields.keySet().stream().map(String::valueOf).toList();
            throw new EvaluationException("unknown field '" + name + "'" + Names.didYouMean(name, known));
        }
        return value;
    }
}
