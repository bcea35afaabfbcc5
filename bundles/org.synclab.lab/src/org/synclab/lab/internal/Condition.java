package org.synclab.lab.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.engine.check.Answer;
import org.synclab.language.Params;
import org.synclab.language.eval.Compiled;
import org.synclab.language.eval.Scope;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Undecided;
import org.synclab.language.value.Values;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Expression;

/** An expectation's condition, split at each {@code and}, so that a failure can name the part and the values at fault. */
final class Condition<C> {
    private static final Set<BinaryOperator> COMPARISONS = EnumSet.of(
            BinaryOperator.EQUAL,
            BinaryOperator.NOT_EQUAL,
            BinaryOperator.LESS,
            BinaryOperator.LESS_EQUAL,
            BinaryOperator.GREATER,
            BinaryOperator.GREATER_EQUAL);

    private final List<Part<C>> parts = new ArrayList<>();

    private record Part<C>(Compiled<C> whole, List<Compiled<C>> sides) {}

    /** Whether it holds and, if not, why. */
    record Result(Answer answer, String reason) {}

    Condition(Expression expression, Params params, Scope<C> scope) {
        split(expression, part -> Compiled.of(part, params.values(), scope));
    }

    /** A part that is false outweighs one that is undecided. The hook runs before each part. */
    Result test(C context, Runnable beforePart) {
        Result result = new Result(Answer.YES, "");
        for (Part<C> part : parts) {
            beforePart.run();
            try {
                Object value = part.whole().test(context);
                if (value.equals(false)) {
                    return new Result(Answer.NO, text(part.whole()) + " is false" + sides(part, context));
                }
                if (value instanceof Undecided(String reason) && result.answer() == Answer.YES) {
                    result = new Result(Answer.OPEN, text(part.whole()) + " is not decided: " + reason);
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
            return;
        }
        Stream<Expression> sides = expression instanceof Binary binary && COMPARISONS.contains(binary.getOperator())
                ? Stream.of(binary.getLeft(), binary.getRight()).filter(side -> Values.ofLiteral(side) == null)
                : Stream.empty();
        parts.add(new Part<>(compile.apply(expression), sides.map(compile).toList()));
    }

    private String sides(Part<C> part, C context) {
        return part.sides().isEmpty()
                ? ""
                : part.sides().stream()
                        .map(side -> text(side) + " is " + Values.literal(side.evaluate(context)))
                        .collect(Collectors.joining(" and ", ": ", ""));
    }

    private static String text(Compiled<?> compiled) {
        return compiled.span().text().replaceAll("\\s+", " ");
    }
}
