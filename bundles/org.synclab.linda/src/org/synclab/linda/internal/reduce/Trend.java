package org.synclab.linda.internal.reduce;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Observer;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.IntLiteral;
import org.synclab.model.Parenthesized;
import org.synclab.model.Quantifier;
import org.synclab.model.Unary;
import org.synclab.model.UnaryOperator;

/**
 * Tells which way a condition goes when a number in it grows.
 *
 * @param sought the value that the search is after, as it is after an error
 */
record Trend(Expression condition, boolean sought) {
    /** Whether the condition, once it has the sought value or fails, keeps to that if this count grows. */
    boolean risesWith(Call count) {
        EObject sum = count;
        while (sum != condition && !(sum.eContainer() instanceof Call) && isSum(sum.eContainer())) {
            sum = sum.eContainer();
        }
        if (sum == condition || !(sum.eContainer() instanceof Binary comparison)) {
            return false;
        }
        return turnOf(comparison, sum == comparison.getLeft())
                .filter(value -> leadsToSought(comparison, value))
                .isPresent();
    }

    /** Whether it is an int that is never negative, and grows with each count in it. */
    private static boolean isSum(EObject part) {
        return switch (part) {
            case Call call -> Observer.COUNT.is(call.getName()) || Observer.INSIDE.is(call.getName());
            case IntLiteral literal -> literal.getValue() >= 0;
            case Parenthesized parentheses -> isSum(parentheses.getInner());
            case Binary sum -> sum.getOperator() == BinaryOperator.ADD && isSum(sum.getLeft()) && isSum(sum.getRight());
            default -> false;
        };
    }

    /** The only value that the comparison can change to when the sum on that side grows, if there is such. */
    private static Optional<Boolean> turnOf(Binary comparison, boolean onLeft) {
        boolean withZero = (onLeft ? comparison.getRight() : comparison.getLeft()) instanceof IntLiteral literal
                && literal.getValue() == 0;
        return switch (comparison.getOperator()) {
            case LESS, LESS_EQUAL -> Optional.of(!onLeft);
            case GREATER, GREATER_EQUAL -> Optional.of(onLeft);
            case EQUAL -> withZero ? Optional.of(false) : Optional.empty();
            case NOT_EQUAL -> withZero ? Optional.of(true) : Optional.empty();
            default -> Optional.empty();
        };
    }

    private boolean leadsToSought(Binary comparison, boolean turn) {
        boolean value = turn;
        // An operand that is no longer evaluated may have failed, and nothing further out may then save the condition.
        boolean skips = false;
        for (EObject part = comparison; part != condition; part = part.eContainer()) {
            EObject operand = part;
            boolean decisive;
            boolean isLast = false;
            switch (part.eContainer()) {
                case Parenthesized parentheses -> {
                    continue;
                }
                case Unary not
                when not.getOperator() == UnaryOperator.NOT -> {
                    value = !value;
                    continue;
                }
                case Binary junction
                when junction.getOperator() == BinaryOperator.AND || junction.getOperator() == BinaryOperator.OR -> {
                    decisive = junction.getOperator() == BinaryOperator.OR;
                    isLast = operand == junction.getRight();
                }
                case Quantifier quantifier when operand == quantifier.getBody() -> decisive = !quantifier.isUniversal();
                default -> {
                    return false;
                }
            }
            if (skips && value != decisive) {
                return false;
            }
            skips |= value == decisive && !isLast;
        }
        return value == sought;
    }
}
