package org.synclab.linda.internal.world;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.World;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.language.eval.Scope;
import org.synclab.language.eval.Term;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.SpaceValue;
import org.synclab.language.value.Undecided;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.compile.Sections;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.Formal;

/**
 * Gives invariants and expectations {@code inside} and {@code count}.
 *
 * @param <C> what they are evaluated in
 */
public final class StateScope<C> implements Scope<C> {
    private static final Undecided TOO_EARLY = new Undecided("init has not ended");

    private final Sections sections;
    private final boolean stamped;
    private final Function<C, World> worldOf;

    /** Counting is slower if the program is {@code stamped}, that is, may have stamps. */
    public StateScope(Sections sections, boolean stamped, Function<C, World> worldOf) {
        this.worldOf = worldOf;
        this.sections = sections;
        this.stamped = stamped;
    }

    @Override
    public Collection<String> functions() {
        return Observer.functions(Reach.ANY_STATE, Reach.LINDA_STATE);
    }

    @Override
    public @Nullable Term<C> call(Call call, ExpressionCompiler<C> compiler) {
        return switch (Observer.named(call.getName())) {
            case INSIDE -> {
                Sections.Query query = sections.knownQuery(call);
                yield observer(
                        fields(query.arguments(), compiler),
                        values -> values.length == 0 ? Optional.<List<Object>>empty() : Optional.of(List.of(values)),
                        (world, arguments) -> world.inside(query.section(), arguments.orElse(null)));
            }
            case COUNT ->
                observer(
                        Stream.concat(
                                        Stream.of(space(call.getSpace(), compiler)),
                                        fields(call.getArguments(), compiler).stream())
                                .toList(),
                        values -> new Pattern(
                                ((SpaceValue) values[0]).name(), Arrays.copyOfRange(values, 1, values.length)),
                        stamped ? LindaWorld::countUnstamped : LindaWorld::count);
            case null, default -> null;
        };
    }

    private List<Term<C>> fields(List<Expression> fields, ExpressionCompiler<C> compiler) {
        return fields.stream().map(field -> field(field, compiler)).toList();
    }

    private Term<C> space(@Nullable Expression space, ExpressionCompiler<C> compiler) {
        return space == null
                ? Term.constant(new SpaceValue(Pattern.DEFAULT_SPACE))
                : checked(space, SpaceValue::of, compiler);
    }

    private Term<C> field(Expression field, ExpressionCompiler<C> compiler) {
        return field instanceof Formal formal
                ? Term.constant(formal.getType())
                : checked(field, Values::asField, compiler);
    }

    /** A constant is checked at once. */
    private Term<C> checked(Expression operand, Function<Object, Object> check, ExpressionCompiler<C> compiler) {
        Term<C> term = compiler.compile(operand);
        if (!(term instanceof Term.Constant<C>(Object value))) {
            return (context, frame) -> {
                Object given = term.evaluate(context, frame);
                return given instanceof Undecided ? given : check.apply(given);
            };
        }
        try {
            return Term.constant(check.apply(value));
        } catch (EvaluationException e) {
            throw new ScenarioException(e.toDiagnostic(Positions.of(operand)));
        }
    }

    /** Asks the world a question made of the operands, which is made only once if they are constant. */
    private <Q> Term<C> observer(
            List<Term<C>> operands, Function<Object[], Q> question, ToLongBiFunction<LindaWorld<?>, Q> answer) {
        Object[] constants = operands.stream()
                .flatMap(operand -> operand instanceof Term.Constant<C>(Object value) ? Stream.of(value) : Stream.of())
                .toArray();
        @Nullable Q fixed = constants.length == operands.size() ? question.apply(constants) : null;
        return (context, frame) -> {
            LindaWorld<?> world = (LindaWorld<?>) worldOf.apply(context);
            if (world.isUnready()) {
                return TOO_EARLY;
            }
            if (fixed != null) {
                return answer.applyAsLong(world, fixed);
            }
            Object[] values = new Object[operands.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = operands.get(i).evaluate(context, frame);
                if (values[i] instanceof Undecided) {
                    return values[i];
                }
            }
            return answer.applyAsLong(world, question.apply(values));
        };
    }
}
