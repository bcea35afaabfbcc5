package org.synclab.interpreter.compile;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.interpreter.Repetition;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.value.Values;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Break;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.Loop;
import org.synclab.model.NameRef;
import org.synclab.model.Operation;
import org.synclab.model.Parenthesized;
import org.synclab.model.Return;
import org.synclab.model.Statement;
import org.synclab.model.Unary;
import org.synclab.model.While;

/** What the text of a program says about its {@code while} and {@code loop forever} statements. */
public record Loops(ScenarioFile file, Params params) {

    /** The condition that a loop tests, unless that is always true. */
    Optional<Expression> conditionOf(Statement loop) {
        return loop instanceof While tested && !isTrue(tested.getCondition())
                ? Optional.of(tested.getCondition())
                : Optional.empty();
    }

    public Repetition.Kind kindOf(Statement loop) {
        if (conditionOf(loop).isPresent()) {
            return onlyPolls((While) loop) ? Repetition.Kind.POLLING : Repetition.Kind.OPEN;
        }
        boolean hasExit = ScenarioFile.within(loop, Statement.class).stream()
                .anyMatch(exit -> exit instanceof Return || exit instanceof Break && loopAround(exit) == loop);
        return hasExit ? Repetition.Kind.OPEN : Repetition.Kind.ENDLESS;
    }

    /** Whether the loop goes on only after a read or a take that fails, and does nothing else to the space. */
    private boolean onlyPolls(While loop) {
        List<Operation> operations = ScenarioFile.within(loop, Operation.class);
        return !operations.isEmpty()
                && ScenarioFile.within(loop.getBody(), Operation.class).isEmpty()
                && operations.stream().allMatch(poll -> switch (poll.getKind()) {
                    case READP, READ_ALL -> true;
                    case IN_ALL -> mayHoldIfEmpty(loop.getCondition(), poll);
                    default -> isDenied(poll);
                })
                && ScenarioFile.within(loop, Call.class).stream()
                        .allMatch(call -> file.procCalledBy(call).isEmpty());
    }

    /** False only if the part of the condition that has this {@code inAll} is sure to be false when that finds nothing. */
    private boolean mayHoldIfEmpty(Expression condition, Operation inAll) {
        if (condition instanceof Parenthesized brackets) {
            return mayHoldIfEmpty(brackets.getInner(), inAll);
        }
        if (condition instanceof Binary both
                && (both.getOperator() == BinaryOperator.AND || both.getOperator() == BinaryOperator.OR)) {
            return mayHoldIfEmpty(
                    EcoreUtil.isAncestor(both.getLeft(), inAll) ? both.getLeft() : both.getRight(), inAll);
        }
        try {
            String inVain = Syntax.print(condition).replace(Syntax.print(inAll), "[]");
            return !Boolean.FALSE.equals(params.evaluate(Syntax.expression(inVain)));
        } catch (ScenarioException notConstant) {
            return true;
        }
    }

    private static boolean isDenied(Operation poll) {
        return around(poll)
                        .filter(outer -> !(outer instanceof Parenthesized))
                        .findFirst()
                        .orElseThrow()
                instanceof Unary;
    }

    private boolean isTrue(Expression condition) {
        return condition instanceof Parenthesized brackets
                ? isTrue(brackets.getInner())
                : Boolean.TRUE.equals(
                        condition instanceof NameRef name
                                ? params.values().get(name.getName())
                                : Values.ofLiteral(condition));
    }

    private static EObject loopAround(Statement statement) {
        return around(statement)
                .filter(outer -> outer instanceof While
                        || outer instanceof Loop
                        || outer instanceof For
                        || outer instanceof ForEach)
                .findFirst()
                .orElseThrow();
    }

    /** What holds the part, from the inside out. */
    public static Stream<EObject> around(EObject part) {
        return Stream.iterate(part.eContainer(), Objects::nonNull, EObject::eContainer);
    }
}
