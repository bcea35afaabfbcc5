package org.synclab.linda.internal.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Compute;
import org.synclab.interpreter.Instruction;
import org.synclab.interpreter.Label;
import org.synclab.interpreter.Routine;
import org.synclab.interpreter.compile.Assembly;
import org.synclab.interpreter.compile.Routines;
import org.synclab.interpreter.compile.StatementEmitter;
import org.synclab.language.Positions;
import org.synclab.language.Span;
import org.synclab.language.Variables;
import org.synclab.language.value.SpaceValue;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Region;
import org.synclab.linda.internal.vm.Stop;
import org.synclab.model.Block;
import org.synclab.model.Call;
import org.synclab.model.Critical;
import org.synclab.model.Expression;
import org.synclab.model.Formal;
import org.synclab.model.Init;
import org.synclab.model.NameRef;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.ProcessDef;
import org.synclab.model.Section;
import org.synclab.model.Sleep;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;

/** Compiles one routine of a Linda program. */
final class LindaEmitter extends StatementEmitter {
    private final Sections sections;

    LindaEmitter(Routines routines, Sections sections, Routine routine) {
        super(routines, routine);
        this.sections = sections;
    }

    Assembly code() {
        return code;
    }

    /** An emitter for another routine of the same program. */
    LindaEmitter of(Routine other) {
        return new LindaEmitter(routines, sections, other);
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

    @Override
    protected Instruction end() {
        return new Stop.End();
    }

    @Override
    protected void ownStatement(Statement statement) {
        switch (statement) {
            case Spawn spawn -> {
                int arity = values(spawn.getArguments());
                code.emit(spawn, new Stop.Spawn(routines.named(spawn.getName()), arity));
            }
            case Sleep sleep -> sleep(sleep);
            case Section section ->
                section(
                        section,
                        section.getBody(),
                        () -> new Stop.Enter(section.getName(), observed(section.getArguments())));
            case Critical critical -> section(critical, critical.getBody(), () -> capacity(critical));
            default -> throw new IllegalArgumentException(statement.eClass().getName());
        }
    }

    @Override
    protected boolean ownExpression(Expression expression, boolean used) {
        switch (expression) {
            case Operation out
            when out.getKind() == OperationKind.OUT ->
                code.emit(out, new Stop.Put(space(out.getSpace()), fields(out.getFields())));
            case Operation eval
            when eval.getKind() == OperationKind.EVAL -> new EvalEmitter(routines, this, eval).emit();
            case Operation all
            when Variables.findsAll(all.getKind()) -> {
                boolean namesSpace = space(all.getSpace());
                all.getFields().forEach(this::matchingField);
                code.emit(
                        all,
                        new Stop.MatchAll(
                                all.getKind(), namesSpace, all.getFields().size(), used));
            }
            case Operation operation -> match(operation, used);
            case Call call
            when call.getName().equals("inside") -> {
                Sections.Query query = sections.query(call);
                code.emit(call, new Stop.Inside(query.section(), observed(query.arguments())));
            }
            case Call call
            when call.getName().equals("count") -> {
                boolean namesSpace = space(call.getSpace());
                call.getArguments().forEach(this::matchingField);
                code.emit(call, new Stop.Count(namesSpace, call.getArguments().size()));
            }
            case Call call
            when call.getName().equals("random") -> {
                builtin(call);
                code.emit(call, new Stop.Draw());
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Pushes the space that an operation names, and says whether it names one. */
    boolean space(@Nullable Expression space) {
        if (space == null) {
            return false;
        }
        value(space);
        code.emit(space, new Compute.Apply(1, true, operands -> SpaceValue.of(operands[0])));
        return true;
    }

    private void sleep(Sleep sleep) {
        Label past = new Label();
        code.emit(sleep, new Stop.MaySleep(past));
        value(sleep.getDuration());
        code.emit(sleep, new Stop.Durations(), new Stop.Draw(), new Stop.Sleep());
        code.place(past);
    }

    private void section(Statement section, Block body, Supplier<Stop.Enter> entry) {
        if (!routines.isOwn(section)) {
            block(body);
            return;
        }
        code.emit(section, entry.get());
        block(body, new Stop.Leave());
        Span span = Positions.of(section);
        code.emitAt(span.source().lineAt(Math.max(span.offset(), span.end() - 1)), new Stop.Leave());
    }

    /** Pushes a section's arguments. They are there for properties, which read a stamp as an int. */
    private int observed(List<Expression> arguments) {
        for (Expression argument : arguments) {
            value(argument);
            code.emit(argument, new Compute.Apply(1, true, operands -> Values.unstamped(Values.asField(operands[0]))));
        }
        return arguments.size();
    }

    private Stop.Enter capacity(Critical critical) {
        if (critical.getCapacity() instanceof Expression capacity) {
            integer(capacity, "the capacity of critical");
        } else {
            code.emit(critical, new Compute.Push(1L));
        }
        return new Stop.Enter(Region.CRITICAL, 1);
    }

    private void match(Operation operation, boolean asked) {
        boolean namesSpace = space(operation.getSpace());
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
        code.emit(operation, new Stop.Match(operation.getKind(), namesSpace, List.copyOf(targets), asked));
    }

    private void matchingField(Expression field) {
        if (field instanceof Formal formal) {
            code.emit(field, new Compute.Push(formal.getType()));
        } else {
            field(field);
        }
    }
}
