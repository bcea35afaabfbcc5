package org.synclab.linda.internal.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Positions;
import org.synclab.language.Span;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Operators;
import org.synclab.language.value.RangeValue;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Bounds;
import org.synclab.linda.internal.vm.Compute;
import org.synclab.linda.internal.vm.Label;
import org.synclab.linda.internal.vm.Region;
import org.synclab.linda.internal.vm.Routine;
import org.synclab.linda.internal.vm.Signal;
import org.synclab.linda.internal.vm.Stop;
import org.synclab.model.Assert;
import org.synclab.model.Assignment;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Block;
import org.synclab.model.BoolLiteral;
import org.synclab.model.Branch;
import org.synclab.model.Break;
import org.synclab.model.Critical;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.For;
import org.synclab.model.If;
import org.synclab.model.Init;
import org.synclab.model.Loop;
import org.synclab.model.Print;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.Return;
import org.synclab.model.Section;
import org.synclab.model.Sleep;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;
import org.synclab.model.While;

/** Compiles the statements of one routine. */
final class StatementEmitter {
    private final ProgramCompiler program;
    private final Assembly code;
    private final ExpressionEmitter expressions;
    private final Deque<Exit> loops = new ArrayDeque<>();
    private boolean inProc;
    private int openSections;

    /** Where a {@code break} goes, and how many sections are open there. */
    private record Exit(Label label, int openSections) {}

    StatementEmitter(ProgramCompiler program, Routine routine) {
        this.program = program;
        this.code = new Assembly(routine);
        this.expressions = new ExpressionEmitter(program, code);
    }

    void init(List<Init> inits, EObject scenario) {
        EObject source = inits.isEmpty() ? scenario : inits.getFirst();
        code.emit(source, new Stop.Start());
        inits.forEach(init -> block(init.getBody()));
        code.emit(source, new Stop.End());
        code.finish();
    }

    void process(ProcessDef process) {
        process.getParameters().forEach(parameter -> code.slot(parameter.getName()));
        code.emit(process, new Stop.Start());
        block(process.getBody());
        code.emit(process, new Stop.End());
        code.finish();
    }

    void proc(ProcDef proc) {
        inProc = true;
        proc.getParameters().forEach(parameter -> code.slot(parameter.getName()));
        block(proc.getBody());
        code.emit(proc, new Compute.Push(Signal.UNSET), new Compute.Return());
        code.finish();
    }

    private void block(Block block) {
        block.getStatements().forEach(this::statement);
    }

    private void statement(Statement statement) {
        switch (statement) {
            case Assignment assignment -> assignment(assignment);
            case If choice -> choice(choice);
            case While loop -> loop(loop, loop.getCondition(), loop.getBody());
            case Loop loop -> loop(loop, null, loop.getBody());
            case For loop -> count(loop);
            case Break exit -> {
                leaveSections(exit, loops.element().openSections());
                code.emit(exit, new Compute.Jump(loops.element().label()));
            }
            case Return exit -> exit(exit);
            case ExpressionStatement effect -> expressions.effect(effect.getExpression());
            case Spawn spawn -> {
                int arity = expressions.values(spawn.getArguments());
                code.emit(spawn, new Stop.Spawn(program.routine(spawn.getName()), arity));
            }
            case Print print -> code.emit(print, new Compute.Print(expressions.values(print.getValues())));
            case Assert assertion -> assertion(assertion);
            case Sleep sleep -> sleep(sleep);
            case Section section ->
                section(
                        section,
                        section.getBody(),
                        () -> new Stop.Enter(section.getName(), expressions.fields(section.getArguments())));
            case Critical critical -> section(critical, critical.getBody(), () -> capacity(critical));
            default -> throw new IllegalArgumentException(statement.eClass().getName());
        }
    }

    private void assignment(Assignment assignment) {
        int slot = code.slot(assignment.getName());
        if (assignment.getIndices().isEmpty()) {
            expressions.value(assignment.getValue());
        } else {
            code.emit(assignment, new Compute.Load(slot, false));
            int indices = expressions.values(assignment.getIndices());
            expressions.value(assignment.getValue());
            code.emit(assignment, new Compute.Apply(indices + 2, false, operands -> replace(operands[0], operands, 1)));
        }
        code.emit(assignment, new Compute.Store(slot));
    }

    /** The operands are the list, the indices and the new element. */
    private static Object replace(Object target, Object[] operands, int at) {
        if (at == operands.length - 1) {
            return operands[at];
        }
        Object element = replace(Operators.index(target, operands[at]), operands, at + 1);
        return Operators.withElement(target, operands[at], element);
    }

    private void choice(If choice) {
        Label end = new Label();
        for (Branch branch : choice.getBranches()) {
            Label next = new Label();
            expressions.jumpIf(false, branch.getCondition(), next, "a condition");
            block(branch.getBody());
            code.emit(branch, new Compute.Jump(end));
            code.place(next);
        }
        if (choice.getOtherwise() instanceof Block otherwise) {
            block(otherwise);
        }
        code.place(end);
    }

    private void loop(Statement loop, @Nullable Expression condition, Block body) {
        Label again = new Label();
        Label end = new Label();
        code.place(again);
        if (condition != null && !(condition instanceof BoolLiteral always && always.isValue())) {
            expressions.jumpIf(false, condition, end, "a condition");
        }
        body(body, end);
        code.emit(loop, new Compute.Jump(again));
        code.place(end);
    }

    /** The counter is hidden, so the body cannot disturb it, and never passes the end, so it cannot overflow. */
    private void count(For loop) {
        int counter = code.hiddenSlot();
        int last = code.hiddenSlot();
        Label again = new Label();
        Label end = new Label();
        bound(loop.getFrom(), "the start of a for loop");
        bound(loop.getTo(), "the end of a for loop");
        code.emit(loop, new Compute.Store(last), new Compute.Store(counter));
        endIf(loop, counter, BinaryOperator.GREATER, last, end);
        code.place(again);
        code.emit(loop, new Compute.Load(counter, false), new Compute.Store(code.slot(loop.getName())));
        body(loop.getBody(), end);
        endIf(loop, counter, BinaryOperator.EQUAL, last, end);
        expressions.increment(loop, counter);
        code.emit(loop, new Compute.Jump(again));
        code.place(end);
        code.release(counter, last);
    }

    private void bound(Expression bound, String what) {
        expressions.value(bound);
        code.emit(bound, new Compute.Apply(1, false, operands -> Values.asInt(operands[0], what)));
    }

    private void endIf(For loop, int counter, BinaryOperator relation, int last, Label end) {
        code.emit(
                loop,
                new Compute.Load(counter, false),
                new Compute.Load(last, false),
                new Compute.Infix(relation),
                new Compute.JumpIf(true, end, ""));
    }

    private void body(Block body, Label end) {
        loops.push(new Exit(end, openSections));
        block(body);
        loops.pop();
    }

    private void exit(Return exit) {
        if (exit.getValue() instanceof Expression result) {
            expressions.value(result);
        } else {
            code.emit(exit, new Compute.Push(Signal.UNSET));
        }
        leaveSections(exit, 0);
        code.emit(exit, inProc ? new Compute.Return() : new Stop.End());
    }

    private void leaveSections(Statement exit, int remaining) {
        for (int open = openSections; open > remaining; open--) {
            code.emit(exit, new Stop.Leave());
        }
    }

    private void assertion(Assert assertion) {
        Label holds = new Label();
        expressions.jumpIf(true, assertion.getCondition(), holds, "an assertion");
        if (assertion.getMessage() instanceof Expression why) {
            expressions.value(why);
        } else {
            String text = Positions.of(assertion.getCondition()).text().replaceAll("\\s+", " ");
            code.emit(assertion, new Compute.Push(text));
        }
        code.emit(assertion, new Compute.Fail());
        code.place(holds);
    }

    private void sleep(Sleep sleep) {
        Label past = new Label();
        code.emit(sleep, new Stop.MaySleep(past, Positions.ofName(sleep)));
        expressions.value(sleep.getDuration());
        code.emit(
                sleep,
                new Compute.Apply(1, false, operands -> durations(operands[0])),
                new Stop.Draw(),
                new Stop.Sleep());
        code.place(past);
    }

    private static RangeValue durations(Object duration) {
        RangeValue range = duration instanceof RangeValue given ? given : fixed(duration);
        if (range.from() < 0 || range.from() > range.to() || range.to() > Bounds.SLEEP) {
            throw new EvaluationException(
                    "a sleep lasts from 0 to " + Bounds.SLEEP + ", not " + Values.literal(duration));
        }
        return range;
    }

    private static RangeValue fixed(Object duration) {
        long time = Values.asInt(duration, "the length of a sleep");
        return new RangeValue(time, time);
    }

    private void section(Statement section, Block body, Supplier<Stop.Enter> entry) {
        if (!program.isOwn(section)) {
            block(body);
            return;
        }
        code.emit(section, entry.get());
        openSections++;
        block(body);
        openSections--;
        Span span = Positions.of(section);
        code.emitAt(span.source().lineAt(Math.max(span.offset(), span.end() - 1)), new Stop.Leave());
    }

    private Stop.Enter capacity(Critical critical) {
        if (critical.getCapacity() instanceof Expression capacity) {
            bound(capacity, "the capacity of critical");
        } else {
            code.emit(critical, new Compute.Push(1L));
        }
        return new Stop.Enter(Region.CRITICAL, 1);
    }
}
