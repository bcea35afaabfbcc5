package org.synclab.language.internal.text;

import org.synclab.model.Binary;
import org.synclab.model.Expression;
import org.synclab.model.Quantifier;
import org.synclab.model.RangeLiteral;
import org.synclab.model.Unary;
import org.synclab.model.UnaryOperator;

/** How tightly an expression binds, from loosest to tightest, as the grammar has it. */
enum Precedence {
    QUANTIFIER,
    OR,
    AND,
    NOT,
    COMPARISON,
    RANGE,
    SUM,
    PRODUCT,
    NEGATION,
    PRIMARY;

    static Precedence of(Expression expression) {
        return switch (expression) {
            case Quantifier quantifier -> QUANTIFIER;
            case RangeLiteral range -> RANGE;
            case Unary unary -> unary.getOperator() == UnaryOperator.NOT ? NOT : NEGATION;
            case Binary binary ->
                switch (binary.getOperator()) {
                    case OR -> OR;
                    case AND -> AND;
                    case ADD, SUBTRACT -> SUM;
                    case MULTIPLY, DIVIDE, MODULO -> PRODUCT;
                    case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> COMPARISON;
                };
            default -> PRIMARY;
        };
    }

    Precedence tighter() {
        return values()[ordinal() + 1];
    }
}
