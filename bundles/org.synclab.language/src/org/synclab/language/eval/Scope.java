package org.synclab.language.eval;

import java.util.Collection;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.ScenarioException;
import org.synclab.language.value.EvaluationException;
import org.synclab.model.Call;
import org.synclab.model.Member;
import org.synclab.model.NameRef;

/**
 * Supplies the names and special calls of an expression, beyond params, quantified variables and built-in functions.
 * It is asked while compiling, maybe several times about the same syntax, since a quantifier over a constant range is
 * unrolled. To refuse a use, throw a {@link ScenarioException}; at run time, throw an {@link EvaluationException},
 * to which the line is added. Terms give language values, so a number is a {@code Long}, never an {@code Integer}.
 *
 * @param <C> what expressions are evaluated in
 */
public interface Scope<C> {
    /** The scope that adds nothing. */
    static <C> Scope<C> empty() {
        return new Scope<>() {};
    }

    /** The term for a name, or null if this scope does not know it. */
    default @Nullable Term<C> name(NameRef name) {
        return null;
    }

    /**
     * The term for a call, or null to leave it to the built-in functions. The arguments come as syntax; the compiler
     * compiles those that are expressions.
     */
    default @Nullable Term<C> call(Call call, ExpressionCompiler<C> compiler) {
        return null;
    }

    /** The term for {@code target.name}, or null to look the name up in the {@code Map} that the target gives. */
    default @Nullable Term<C> member(Member member, ExpressionCompiler<C> compiler) {
        return null;
    }

    /** The names that {@link #name} knows, for suggestions. */
    default Collection<String> names() {
        return List.of();
    }

    /** The names that {@link #call} knows, for suggestions. */
    default Collection<String> functions() {
        return List.of();
    }
}
