package org.synclab.linda.internal.compile;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.eval.Formula;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Compute;
import org.synclab.linda.internal.vm.Label;
import org.synclab.linda.internal.vm.Routine;
import org.synclab.linda.internal.vm.Stop;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Call;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.Formal;
import org.synclab.model.NameRef;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.Parenthesized;
import org.synclab.model.Quantifier;

/** Compiles the expressions and operations of one routine. Operands are evaluated from left to right. */
final class ExpressionEmitter {
    private final ProgramCompiler program;
    private final Assembly code;

    ExpressionEmitter(ProgramCompiler program, Assembly code) {
        this.program = program;
        this.code = code;
    }

    /** Pushes each value, and returns how many there are. */
    int values(List<Expression> expressions) {
        expressions.forEach(this::value);
        return expressions.size();
    }

    void value(Expression expression) {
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
            case Call call -> call(call, true);
            case Operation operation -> match(operation, true);
            default -> throw new ScenarioException(Diagnostic.error(expression, "a process cannot evaluate this"));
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

    /** A call or an operation as a statement. */
    void effect(Expression expression) {
        if (!(expression instanceof Operation operation)) {
            call((Call) expression, false);
        } else if (operation.getKind() == OperationKind.OUT) {
            code.emit(operation, new Stop.Put(fields(operation.getFields())));
        } else if (operation.getKind() == OperationKind.EVAL) {
            new EvalEmitter(program, code, this, operation).emit();
        } else {
            match(operation, false);
        }
    }

    /** Pushes each {@link #field}, and returns how many there are. */
    int fields(List<Expression> fields) {
        fields.forEach(this::field);
        return fields.size();
    }

    /** Pushes a value that can go into a tuple, a template or a section. */
    void field(Expression field) {
        value(field);
        if (Values.ofLiteral(field) == null) {
            code.emit(field, new Compute.Apply(1, true, operands -> Values.asField(operands[0])));
        }
    }

    void jumpIf(boolean truth, Expression condition, Label target, String what) {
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

    boolean isVariable(String name) {
        return code.declares(name) || program.param(name) == null;
    }

    private void name(Expression source, String name) {
        Object param = program.param(name);
        code.emit(
                source,
                param == null || code.declares(name) ? new Compute.Load(code.slot(name)) : new Compute.Push(param));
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

    private void call(Call call, boolean used) {
        String name = call.getName();
        if (program.calledBy(call) instanceof Routine proc) {
            code.emit(call, new Compute.Call(proc, values(call.getArguments()), used));
            return;
        }
        if (name.equals("inside")) {
            Sections.Query query = program.sections().query(call);
            code.emit(call, new Stop.Inside(query.section(), fields(query.arguments())));
        } else if (name.equals("count")) {
            call.getArguments().forEach(this::matchingField);
            code.emit(call, new Stop.Count(call.getArguments().size()));
        } else {
            Builtin builtin = Builtin.named(name).orElseThrow();
            boolean linear = builtin != Builtin.LEN;
            code.emit(call, new Compute.Apply(values(call.getArguments()), linear, builtin::apply));
            if (builtin == Builtin.RANDOM) {
                code.emit(call, new Stop.Draw());
            }
        }
    }

    private void match(Operation operation, boolean asked) {
        List<Integer> targets = new ArrayList<>();
        for (Expression field : operation.getFields()) {
            int target = Stop.Match.NO_TARGET;
            if (field instanceof NameRef bare && isVariable(bare.getName())) {
                target = code.slot(bare.getName());
                code.emit(field, new Compute.TypeOf(target));
            } else {
                matchingField(field);
                if (field instanceof Formal formal && formal.getVariable() instanceof String variable) {
                    target = code.slot(variable);
                }
            }
            targets.add(target);
        }
        code.emit(operation, new Stop.Match(operation.getKind(), List.copyOf(targets), asked));
    }

    private void matchingField(Expression field) {
        if (field instanceof Formal formal) {
            code.emit(field, new Compute.Push(formal.getType()));
        } else {
            field(field);
        }
    }
}
