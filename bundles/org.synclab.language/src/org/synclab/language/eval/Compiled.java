package org.synclab.language.eval;

import java.util.Map;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.Span;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Undecided;
import org.synclab.model.Expression;

/**
 * An expression that is ready to be evaluated, by any number of threads at once. A run-time error is thrown as an
 * {@link EvaluationException} whose message starts with {@code line N:}.
 *
 * @param <C> what it is evaluated in
 */
public final class Compiled<C> {
    private final Part<C> whole;
    private final Term<C> term;
    private final int slots;
    private final Span span;

    Compiled(Part<C> whole, int slots) {
        this.whole = whole;
        term = whole.term();
        this.slots = slots;
        span = Positions.of(whole.syntax());
    }

    /**
     * Compiles a property, which reads each stamp as an int.
     *
     * @param constants the params' values, which hide names of the scope
     * @throws ScenarioException for an unknown name, a wrong number of arguments or a misplaced construct
     */
    public static <C> Compiled<C> of(Expression expression, Map<String, Object> constants, Scope<C> scope) {
        return new ExpressionCompiler<>(constants, scope, true).compileWhole(expression);
    }

    /** The value of an expression over those constants and the built-in functions. */
    public static Object constant(Expression expression, Map<String, Object> constants) {
        return new ExpressionCompiler<>(constants, Scope.<Boolean>empty(), false)
                .compileWhole(expression)
                .evaluate(true);
    }

    /** Gives a value or an {@link Undecided}. */
    public Object evaluate(C context) {
        return term.evaluate(context, slots == 0 ? Frame.EMPTY : new Frame(slots));
    }

    /** Evaluates a condition: gives a {@code Boolean} or an {@link Undecided}, and refuses any other value. */
    public Object test(C context) {
        return Terms.truth(evaluate(context), "a condition", span);
    }

    /** Whether a condition is true. What is undecided does not hold. */
    public boolean holds(C context) {
        return test(context) instanceof Boolean truth && truth;
    }

    /** The values that make a condition true or false there, such as "min(entries) is 2, not 3"; maybe empty. */
    public String explain(C context) {
        try {
            return new Explanation<>(context, new Frame(slots)).ofWhole(whole);
        } catch (EvaluationException tooManyRounds) {
            return "";
        }
    }

    /** Where the expression stands. */
    public Span span() {
        return span;
    }
}
