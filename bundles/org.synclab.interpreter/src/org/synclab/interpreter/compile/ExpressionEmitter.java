package org.synclab.interpreter.compile;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EObject;
import org.synclab.interpreter.Compute;
import org.synclab.interpreter.Label;
import org.synclab.interpreter.Routine;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.eval.Formula;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.Operators;
import org.synclab.language.value.Values;
import org.synclab.model.Assert;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Call;
import org.synclab.model.Comprehension;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.model.Parenthesized;
import org.synclab.model.Print;
import org.synclab.model.Quantifier;
import org.synclab.model.Unary;

/** Compiles the expressions of one routine. Operands are evaluated from left to right. */
public abstract class ExpressionEmitter {
    protected final Routines routines;
    protected final Assembly code;

    ExpressionEmitter(Routines routines, Routine routine) {
        this.routines = routines;
        this.code = new Assembly(routine);
    }

    /** Compiles an operation, or a call that names no proc, if it is one of this world's. It leaves a value only if that is used. */
    protected abstract boolean ownExpression(Expression expression, boolean used);

    /** Pushes each value, and returns how many there are. */
    public int values(List<Expression> expressions) {
        expressions.forEach(this::value);
        return expressions.size();
    }

    public void value(Expression expression) {
        Object literal = Values.ofLiteral(expression);
        if (literal != null) {
            code.emit(expression, new Compute.Push(literal));
            return;
        }
        if (Formula.of(expression) instanceof Formula formula) {
            code.emit(expression, new Compute.Apply(values(formula.operands()), false, formula.function()));
            return;
        }
        switch (expression) {
            case NameRef name -> name(name, name.getName());
            case CurrentValue name -> name(name, name.getName());
            case Parenthesized brackets -> value(brackets.getInner());
            case Binary binary -> binary(binary);

            case Quantifier quantifier -> quantifier(quantifier);
            case Comprehension made -> comprehension(made);
            default -> invocation(expression, true);
        }
    }

    /** Pushes a value that is only printed. A variable in it, alone or joined to text, is read as a tally. */
    void shown(Expression expression) {
        if (expression instanceof NameRef name && isVariable(name.getName())) {
            code.emit(name, new Compute.Load(code.slot(name.getName()), Compute.Load.Purpose.TALLY));
        } else if (expression instanceof Binary join && isText(join)) {
            shown(join.getLeft());
            shown(join.getRight());
            infix(join);
        } else {
            value(expression);
        }
    }

    private static boolean isText(Expression expression) {
        return expression instanceof Binary sum
                ? sum.getOperator() == BinaryOperator.ADD && (isText(sum.getLeft()) || isText(sum.getRight()))
                : Values.ofLiteral(expression) instanceof String;
    }

    /** Pushes each {@link #field}, and returns how many there are. */
    public int fields(List<Expression> fields) {
        fields.forEach(this::field);
        return fields.size();
    }

    /** Pushes a value that can go into a tuple, a template or a section. */
    public void field(Expression field) {
        value(field);
        if (Values.ofLiteral(field) == null) {
            code.emit(field, new Compute.Apply(1, true, operands -> Values.asField(operands[0])));
        }
    }

    public void jumpIf(boolean truth, Expression condition, Label target, String what) {
        value(condition);
        code.emit(condition, new Compute.JumpIf(truth, target, what));
    }

    void increment(EObject source, int slot) {
        code.emit(
                source,
                new Compute.Load(slot),
                new Compute.Push(1L),
                new Compute.Infix(BinaryOperator.ADD),
                new Compute.Store(slot));
    }

    /** Whether the name is one of the routine's own variables. */
    public boolean isVariable(String name) {
        return code.declares(name) || routines.param(name) == null;
    }

    /** Pushes what a name stands for. */
    protected void name(EObject source, String name) {
        code.emit(
                source,
                isVariable(name)
                        ? new Compute.Load(code.slot(name))
                        : new Compute.Push(Objects.requireNonNull(routines.param(name))));
    }

    /** Whether the name stands for the same value all through a run, so that it may raise a stamp. */
    protected boolean isConstant(String name) {
        return !code.declares(name) && routines.param(name) != null;
    }

    /** Applies the operator to its operands, which have been pushed. */
    void infix(Binary binary) {
        BinaryOperator operator = binary.getOperator();
        code.emit(
                binary,
                operator == BinaryOperator.ADD
                        ? new Compute.Add(isConstant(binary.getLeft()), isConstant(binary.getRight()), isShown(binary))
                        : new Compute.Infix(operator));
    }

    private boolean isConstant(Expression expression) {
        return switch (expression) {
            case NameRef name -> isConstant(name.getName());
            case Parenthesized brackets -> isConstant(brackets.getInner());
            case Unary unary -> isConstant(unary.getOperand());
            case Binary binary -> isConstant(binary.getRight()) && isConstant(binary.getLeft());
            default -> Values.ofLiteral(expression) != null;
        };
    }

    /** Whether the value goes nowhere but to the reader. */
    private boolean isShown(Expression expression) {
        return switch (expression.eContainer()) {
            case Print print -> true;
            case Assert claim -> claim.getMessage() == expression;
            case Call call -> call.getName().equals("note") && routines.calledBy(call) == null;
            case Parenthesized brackets -> isShown(brackets);
            case Binary join -> join.getOperator() == BinaryOperator.ADD && isShown(join);
            case null, default -> false;
        };
    }

    private void binary(Binary binary) {
        BinaryOperator operator = binary.getOperator();
        if (operator != BinaryOperator.AND && operator != BinaryOperator.OR) {
            values(List.of(binary.getLeft(), binary.getRight()));
            infix(binary);
            return;
        }
        boolean decisive = operator == BinaryOperator.OR;
        String what = "each side of '" + operator + "'";
        Label decided = new Label();
        jumpIf(decisive, binary.getLeft(), decided, what);
        jumpIf(decisive, binary.getRight(), decided, what);
        verdict(binary, decided, decisive);
    }

    /** Pushes the truth value where the label is jumped to, and its opposite where the code comes here by itself. */
    private void verdict(Expression source, Label decided, boolean decisive) {
        Label end = new Label();
        code.emit(source, new Compute.Push(!decisive), new Compute.Jump(end));
        code.place(decided);
        code.emit(source, new Compute.Push(decisive));
        code.place(end);
    }

    private void quantifier(Quantifier quantifier) {
        boolean decisive = !quantifier.isUniversal();
        Label decided = new Label();
        each(
                quantifier,
                quantifier.getDomain(),
                (next, exhausted) -> code.shadowing(quantifier.getName(), slot -> {
                    code.emit(quantifier, new Compute.Store(slot));
                    jumpIf(
                            decisive,
                            quantifier.getBody(),
                            decided,
                            "the condition of " + (decisive ? "exists" : "forall"));
                }));
        verdict(quantifier, decided, decisive);
    }

    /** What has been collected so far stays on the stack. */
    private void comprehension(Comprehension made) {
        code.emit(made, new Compute.Push(Operators.empty(made.getKind())));
        each(
                made,
                made.getDomain(),
                (next, exhausted) -> code.shadowing(made.getName(), slot -> {
                    code.emit(made, new Compute.Store(slot));
                    if (made.getCondition() instanceof Expression condition) {
                        jumpIf(false, condition, next, "a condition");
                    }
                    int parts = values(
                            made.getValue() == null
                                    ? List.of(made.getElement())
                                    : List.of(made.getElement(), made.getValue()));
                    code.emit(made, new Compute.Apply(1 + parts, false, Operators::collect));
                }));
    }

    /** Emits a loop whose round finds the next element on the stack, and may jump to the next round or to the end. */
    void each(EObject source, Expression domain, BiConsumer<Label, Label> round) {
        int collection = code.hiddenSlot();
        int position = code.hiddenSlot();
        Label next = new Label();
        Label exhausted = new Label();
        value(domain);
        code.emit(source, new Compute.Store(collection), new Compute.Push(0L), new Compute.Store(position));
        code.place(next);
        code.emit(source, new Compute.Next(collection, position, exhausted));
        round.accept(next, exhausted);
        code.emit(source, new Compute.Jump(next));
        code.place(exhausted);
        code.release(collection, position);
    }

    /** Compiles a call or an operation. */
    void invocation(Expression expression, boolean used) {
        if (expression instanceof Call call && routines.calledBy(call) instanceof Routine proc) {
            code.emit(call, new Compute.Call(proc, values(call.getArguments()), used));
        } else if (!ownExpression(expression, used)) {
            if (!(expression instanceof Call call)) {
                throw new ScenarioException(Diagnostic.error(expression, "a process cannot evaluate this"));
            }
            builtin(call);
        }
    }

    protected final void builtin(Call call) {
        Builtin builtin = Builtin.named(call.getName()).orElseThrow();
        int arity = values(call.getArguments());
        code.emit(
                call,
                builtin == Builtin.CONTAINS
                        ? new Compute.Contains()
                        : new Compute.Apply(arity, builtin != Builtin.LEN, builtin::apply));
    }
}
