package org.synclab.lab.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.synclab.engine.check.Answer;
import org.synclab.language.Params;
import org.synclab.language.eval.Compiled;
import org.synclab.language.eval.Scope;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Undecided;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.model.Unary;

/** An expectation's condition, split at each {@code and}, so that a failure can name the part and the values at fault. */
final class Condition<C> {
    private final Map<Expression, Compiled<C>> parts = new LinkedHashMap<>();

    /** Whether it holds and, if not, why. If all there is to say is that {@code not NAME} is false, that name is denied. */
    record Result(Answer answer, String reason, String denied) {
        Result(Answer answer, String reason) {
            this(answer, reason, "");
        }
    }

    Condition(Expression expression, Params params, Scope<C> scope) {
        split(expression, part -> Compiled.of(part, params.constants(), scope));
    }

    /** A part that is false outweighs one that is undecided. */
    Result test(C context) {
        Result result = new Result(Answer.YES, "");
        for (Map.Entry<Expression, Compiled<C>> entry : parts.entrySet()) {
            Compiled<C> part = entry.getValue();
            try {
                Object value = part.test(context);
                if (value.equals(false)) {
                    String values = part.explain(context);
                    String denied = values.isEmpty()
                                    && entry.getKey() instanceof Unary not
                                    && not.getOperand() instanceof NameRef name
                            ? name.getName()
                            : "";
                    return new Result(Answer.NO, because(part.span().oneLine() + " is false", values), denied);
                }
                if (value instanceof Undecided(String reason) && result.answer() == Answer.YES) {
                    result = new Result(Answer.OPEN, part.span().oneLine() + " is not decided: " + reason);
                }
            } catch (EvaluationException error) {
                return result.answer() == Answer.OPEN
                        ? result
                        : new Result(Answer.NO, String.valueOf(error.getMessage()));
            }
        }
        return result;
    }

    private void split(Expression expression, Function<Expression, Compiled<C>> compile) {
        if (expression instanceof Binary both && both.getOperator() == BinaryOperator.AND) {
            split(both.getLeft(), compile);
            split(both.getRight(), compile);
        } else {
            parts.put(expression, compile.apply(expression));
        }
    }

    /** A statement with the values behind it, if there are any. */
    static String because(String statement, String values) {
        return values.isEmpty() ? statement : statement + ": " + values;
    }
}
