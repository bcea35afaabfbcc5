package org.synclab.interpreter.compile;

import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.synclab.interpreter.Compute;
import org.synclab.interpreter.Label;
import org.synclab.interpreter.Routine;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.eval.Formula;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.Values;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Call;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.model.Parenthesized;
import org.synclab.model.Quantifier;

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
            code.emit(join, new Compute.Infix(BinaryOperator.ADD));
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

    private void binary(Binary binary) {
        BinaryOperator operator = binary.getOperator();
        if (operator != BinaryOperator.AND && operator != BinaryOperator.OR) {
            values(List.of(binary.getLeft(), binary.getRight()));
            code.emit(binary, new Compute.Infix(operator));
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
        int domain = code.hiddenSlot();
        int position = code.hiddenSlot();
        Label again = new Label();
        Label exhausted = new Label();
        Label decided = new Label();
        value(quantifier.getDomain());
        code.emit(quantifier, new Compute.Store(domain), new Compute.Push(0L), new Compute.Store(position));
        code.place(again);
        code.emit(
                quantifier,
                new Compute.Load(domain),
                new Compute.Load(position),
                new Compute.Apply(
                        2, false, at -> (Long) at[1] < Values.domain(at[0]).size()),
                new Compute.JumpIf(false, exhausted, ""),
                new Compute.Load(domain),
                new Compute.Load(position),
                new Compute.Apply(2, false, at -> Values.domain(at[0]).get(((Long) at[1]).intValue())));
        code.shadowing(quantifier.getName(), slot -> {
            code.emit(quantifier, new Compute.Store(slot));
            jumpIf(decisive, quantifier.getBody(), decided, "the condition of " + (decisive ? "exists" : "forall"));
        });
        increment(quantifier, position);
        code.emit(quantifier, new Compute.Jump(again));
        code.place(exhausted);
        verdict(quantifier, decided, decisive);
        code.release(domain, position);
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
        code.emit(call, new Compute.Apply(values(call.getArguments()), builtin != Builtin.LEN, builtin::apply));
    }
}
