package org.synclab.language.eval;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.value.MapValue;
import org.synclab.language.value.Operators;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.SetValue;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Values;
import org.synclab.model.Expression;
import org.synclab.model.Index;
import org.synclab.model.Link;
import org.synclab.model.ListLiteral;
import org.synclab.model.MapLiteral;
import org.synclab.model.RangeLiteral;
import org.synclab.model.SetLiteral;
import org.synclab.model.TupleLiteral;
import org.synclab.model.Unary;
import org.synclab.model.UnaryOperator;

/**
 * An expression whose value is a pure function of all its operands. Properties and processes are compiled to different
 * code, and both take the meaning of such expressions from here.
 */
public record Formula(List<Expression> operands, Function<Object[], Object> function) {
    /** The formula of a prefix operator, an index, a range, a link or a written-out collection; otherwise null. */
    public static @Nullable Formula of(Expression expression) {
        return switch (expression) {
            case Unary unary -> {
                UnaryOperator operator = unary.getOperator();
                yield new Formula(List.of(unary.getOperand()), values -> Operators.apply(operator, values[0]));
            }
            case Index index ->
                new Formula(
                        List.of(index.getTarget(), index.getIndex()), values -> Operators.index(values[0], values[1]));
            case TupleLiteral tuple -> new Formula(tuple.getElements(), TupleValue::of);
            case ListLiteral list -> new Formula(list.getElements(), Values::listOf);
            case SetLiteral set -> new Formula(set.getElements(), SetValue::of);
            case MapLiteral map ->
                new Formula(
                        map.getEntries().stream()
                                .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                                .toList(),
                        MapValue::of);
            case RangeLiteral range ->
                new Formula(List.of(range.getFrom(), range.getTo()), ends -> RangeValue.between(ends[0], ends[1]));
            case Link link -> new Formula(List.of(link.getFrom(), link.getTo()), TupleValue::of);
            default -> null;
        };
    }
}
