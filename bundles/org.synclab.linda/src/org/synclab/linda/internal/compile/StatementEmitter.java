package org.synclab.linda.internal.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Positions;
import org.synclab.language.Span;
import org.synclab.language.value.Operators;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Compute;
import org.synclab.linda.internal.vm.Label;
import org.synclab.linda.internal.vm.Region;
import org.synclab.linda.internal.vm.Repetition;
import org.synclab.linda.internal.vm.Routine;
import org.synclab.linda.internal.vm.Signal;
import org.synclab.linda.internal.vm.Stop;
import org.synclab.model.Assert;
import org.synclab.model.Assignment;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Block;
import org.synclab.model.Branch;
import org.synclab.model.Break;
import org.synclab.model.Critical;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.For;
import org.synclab.model.If;
import org.synclab.model.Init;
import org.synclab.model.Loop;
import org.synclab.model.NameRef;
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
    /** The greatest step by which a variable is counted on as a tally. */
    private static final long TALLY_STEP = 1000;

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
            case While loop -> loop(loop, loop.getBody());
            case Loop loop -> loop(loop, loop.getBody());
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
            case Print print -> {
                print.getValues().forEach(expressions::shown);
                code.emit(print, new Compute.Print(print.getValues().size()));
            }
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
        if (assignment.getIndices().isEmpty()
                && assignment.getValue() instanceof Binary sum
                && countsOn(assignment.getName(), sum)) {
            code.emit(sum.getLeft(), new Compute.Load(slot, Compute.Load.Purpose.TALLY));
            expressions.value(sum.getRight());
            code.emit(sum, new Compute.Infix(sum.getOperator()), new Compute.Recount(slot));
            return;
        }
        if (assignment.getIndices().isEmpty()) {
            expressions.value(assignment.getValue());
        } else {
            code.emit(assignment, new Compute.Load(slot));
            int indices = expressions.values(assignment.getIndices());
            expressions.value(assignment.getValue());
            code.emit(assignment, new Compute.Apply(indices + 2, false, operands -> replace(operands[0], operands, 1)));
        }
        code.emit(assignment, new Compute.Store(slot));
    }

    private static boolean countsOn(String variable, Binary sum) {
        return (sum.getOperator() == BinaryOperator.ADD || sum.getOperator() == BinaryOperator.SUBTRACT)
                && sum.getLeft() instanceof NameRef name
                && name.getName().equals(variable)
                && Values.ofLiteral(sum.getRight()) instanceof Long step
                && step >= 0
                && step <= TALLY_STEP;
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

    private void loop(Statement loop, Block body) {
        Repetition.Kind kind = program.loops().kindOf(loop);
        Label again = new Label();
        Label end = new Label();
        if (kind != Repetition.Kind.ENDLESS) {
            code.emit(loop, new Compute.BeginOpenLoop());
        }
        code.place(again);
        code.repeating(new Repetition(kind, Positions.ofName(loop).line()), () -> {
            program.loops()
                    .conditionOf(loop)
                    .ifPresent(condition -> expressions.jumpIf(false, condition, end, "a condition"));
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
        bound(loop.getFrom(), "the start of a for loop");
        bound(loop.getTo(), "the end of a for loop");
        code.emit(loop, new Compute.Store(last), new Compute.Store(counter));
        endIf(loop, counter, BinaryOperator.GREATER, last, end);
        code.place(again);
        code.emit(loop, new Compute.Load(counter), new Compute.Store(code.slot(loop.getName())));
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
                new Compute.Load(counter),
                new Compute.Load(last),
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
        code.emit(sleep, new Stop.MaySleep(past));
        expressions.value(sleep.getDuration());
        code.emit(sleep, new Compute.Durations(), new Stop.Draw(), new Stop.Sleep());
        code.place(past);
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
