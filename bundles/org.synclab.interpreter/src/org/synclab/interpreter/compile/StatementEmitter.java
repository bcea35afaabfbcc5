package org.synclab.interpreter.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.emf.ecore.EObject;
import org.synclab.interpreter.Compute;
import org.synclab.interpreter.Instruction;
import org.synclab.interpreter.Label;
import org.synclab.interpreter.Repetition;
import org.synclab.interpreter.Routine;
import org.synclab.interpreter.Unset;
import org.synclab.language.Positions;
import org.synclab.language.Variables;
import org.synclab.language.value.NoneValue;
import org.synclab.language.value.Operators;
import org.synclab.language.value.Values;
import org.synclab.model.Assert;
import org.synclab.model.Assignment;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Block;
import org.synclab.model.Branch;
import org.synclab.model.Break;
import org.synclab.model.Declaration;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.If;
import org.synclab.model.Loop;
import org.synclab.model.NameRef;
import org.synclab.model.Print;
import org.synclab.model.ProcDef;
import org.synclab.model.Return;
import org.synclab.model.Statement;
import org.synclab.model.While;

/** Compiles the statements of one routine. */
public abstract class StatementEmitter extends ExpressionEmitter {
    /** The greatest step by which a variable is counted on as a tally. */
    private static final long TALLY_STEP = 1000;

    private final Deque<Exit> loops = new ArrayDeque<>();
    /** What ends each block that a {@code break} or {@code return} must not just jump out of, the innermost first. */
    private final Deque<Instruction> closings = new ArrayDeque<>();

    private boolean inProc;

    /** Where a {@code break} goes, and how many blocks remain to be closed there. */
    private record Exit(Label label, int closings) {}

    protected StatementEmitter(Routines routines, Routine routine) {
        super(routines, routine);
    }

    /** Compiles a statement that only this world has. */
    protected abstract void ownStatement(Statement statement);

    /** The instruction that ends a routine which is no proc. */
    protected abstract Instruction end();

    public void proc(ProcDef proc) {
        inProc = true;
        proc.getParameters().forEach(parameter -> code.slot(parameter.getName()));
        block(proc.getBody());
        code.emit(proc, new Compute.Push(Unset.VALUE), new Compute.Return());
        code.finish();
    }

    protected final void block(Block block) {
        if (block.eContainer() instanceof Declaration owner
                && Variables.of(owner, routines.paramNames()).containsKey(NoneValue.NAME)) {
            // A variable of that name hides the value, in the whole routine.
            code.slot(NoneValue.NAME);
        }
        block.getStatements().forEach(this::statement);
    }

    /** A block whose every {@code break} and {@code return} runs that instruction on its way out. */
    protected final void block(Block block, Instruction closing) {
        closings.push(closing);
        block(block);
        closings.pop();
    }

    /** Pops into what a name stands for. */
    protected void store(EObject source, String name) {
        code.emit(source, new Compute.Store(code.slot(name)));
    }

    private void statement(Statement statement) {
        switch (statement) {
            case Assignment assignment -> assignment(assignment);
            case If choice -> choice(choice);
            case While loop -> loop(loop, loop.getBody());
            case Loop loop -> loop(loop, loop.getBody());
            case For loop -> count(loop);
            case ForEach loop ->
                each(loop, loop.getDomain(), (next, end) -> {
                    code.emit(loop, new Compute.Store(code.slot(loop.getName())));
                    body(loop.getBody(), end);
                });
            case Break exit -> {
                close(exit, loops.element().closings());
                code.emit(exit, new Compute.Jump(loops.element().label()));
            }
            case Return exit -> exit(exit);
            case ExpressionStatement effect -> invocation(effect.getExpression(), false);
            case Print print -> {
                print.getValues().forEach(this::shown);
                code.emit(print, new Compute.Print(print.getValues().size()));
            }
            case Assert assertion -> assertion(assertion);
            default -> ownStatement(statement);
        }
    }

    private void assignment(Assignment assignment) {
        String name = assignment.getName();
        boolean isOwn = isVariable(name);
        int slot = isOwn ? code.slot(name) : -1;
        if (isOwn
                && assignment.getIndices().isEmpty()
                && assignment.getValue() instanceof Binary sum
                && countsOn(name, sum)) {
            code.emit(sum.getLeft(), new Compute.Load(slot, Compute.Load.Purpose.TALLY));
            value(sum.getRight());
            infix(sum);
            code.emit(sum, new Compute.Recount(slot));
            return;
        }
        if (assignment.getIndices().isEmpty()) {
            value(assignment.getValue());
        } else {
            name(assignment, name);
            int indices = values(assignment.getIndices());
            value(assignment.getValue());
            code.emit(assignment, new Compute.Apply(indices + 2, false, operands -> replace(operands[0], operands, 1)));
        }
        store(assignment, name);
    }

    private static boolean countsOn(String variable, Binary sum) {
        return (sum.getOperator() == BinaryOperator.ADD || sum.getOperator() == BinaryOperator.SUBTRACT)
                && sum.getLeft() instanceof NameRef name
                && name.getName().equals(variable)
                && Values.ofLiteral(sum.getRight()) instanceof Long step
                && step >= 0
                && step <= TALLY_STEP;
    }

    /** The operands are the list or map, the indices and the new element. */
    private static Object replace(Object target, Object[] operands, int at) {
        Object element = at == operands.length - 2
                ? operands[at + 1]
                : replace(Operators.index(target, operands[at]), operands, at + 1);
        return Operators.withElement(target, operands[at], element);
    }

    private void choice(If choice) {
        Label end = new Label();
        for (Branch branch : choice.getBranches()) {
            Label next = new Label();
            jumpIf(false, branch.getCondition(), next, "a condition");
            block(branch.getBody());
            code.emit(branch, new Compute.Jump(end));
            code.place(next);
        }
        if (choice.getOtherwise() instanceof Block otherwise) {
            block(otherwise);
        }
        code.place(end);
    }

    private void loop(Statement loop, Block body) {
        Repetition.Kind kind = routines.loops().kindOf(loop);
        Label again = new Label();
        Label end = new Label();
        if (kind != Repetition.Kind.ENDLESS) {
            code.emit(loop, new Compute.BeginOpenLoop());
        }
        code.place(again);
        code.repeating(new Repetition(kind, Positions.ofName(loop).line()), () -> {
            routines.loops().conditionOf(loop).ifPresent(condition -> jumpIf(false, condition, end, "a condition"));
            body(body, end);
            code.emit(loop, new Compute.Jump(again));
        });
        code.place(end);
    }

    /** The counter is hidden, so the body cannot disturb it, and never passes the end, so it cannot overflow. */
    private void count(For loop) {
        int counter = code.hiddenSlot();
        int last = code.hiddenSlot();
        Label again = new Label();
        Label end = new Label();
        integer(loop.getFrom(), "the start of a for loop");
        integer(loop.getTo(), "the end of a for loop");
        code.emit(loop, new Compute.Store(last), new Compute.Store(counter));
        endIf(loop, counter, BinaryOperator.GREATER, last, end);
        code.place(again);
        code.emit(loop, new Compute.Load(counter), new Compute.Store(code.slot(loop.getName())));
        body(loop.getBody(), end);
        endIf(loop, counter, BinaryOperator.EQUAL, last, end);
        increment(loop, counter);
        code.emit(loop, new Compute.Jump(again));
        code.place(end);
        code.release(counter, last);
    }

    protected final void integer(Expression bound, String what) {
        value(bound);
        code.emit(bound, new Compute.Apply(1, false, operands -> Values.asInt(operands[0], what)));
    }

    private void endIf(For loop, int counter, BinaryOperator relation, int last, Label end) {
        code.emit(
                loop,
                new Compute.Load(counter),
                new Compute.Load(last),
                new Compute.Infix(relation),
                new Compute.JumpIf(true, end, ""));
    }

    private void body(Block body, Label end) {
        loops.push(new Exit(end, closings.size()));
        block(body);
        loops.pop();
    }

    private void exit(Return exit) {
        if (exit.getValue() instanceof Expression result) {
            value(result);
        } else {
            code.emit(exit, new Compute.Push(Unset.VALUE));
        }
        close(exit, 0);
        code.emit(exit, inProc ? new Compute.Return() : end());
    }

    private void close(Statement exit, int remaining) {
        closings.stream().limit(closings.size() - remaining).forEach(closing -> code.emit(exit, closing));
    }

    private void assertion(Assert assertion) {
        Label holds = new Label();
        jumpIf(true, assertion.getCondition(), holds, "an assertion");
        if (assertion.getMessage() instanceof Expression why) {
            value(why);
        } else {
            String text = Positions.of(assertion.getCondition()).text().replaceAll("\\s+", " ");
            code.emit(assertion, new Compute.Push(text));
        }
        code.emit(assertion, new Compute.Fail());
        code.place(holds);
    }
}
