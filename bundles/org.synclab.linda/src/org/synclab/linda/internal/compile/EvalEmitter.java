package org.synclab.linda.internal.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Compute;
import org.synclab.interpreter.Routine;
import org.synclab.interpreter.compile.Assembly;
import org.synclab.interpreter.compile.Routines;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.vm.Stop;
import org.synclab.model.Call;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.Operation;

/**
 * Compiles one {@code eval}. Each field that calls a proc gets a routine of its own, whose arguments are copies of the
 * variables that it mentions. The first of these workers also gets the other fields' values, and puts the tuple.
 */
final class EvalEmitter {
    private final Routines routines;
    private final Assembly caller;
    private final LindaEmitter callerExpressions;
    private final Operation eval;
    private final List<Expression> computed = new ArrayList<>();
    private final List<Expression> plain = new ArrayList<>();

    EvalEmitter(Routines routines, LindaEmitter callerExpressions, Operation eval) {
        this.routines = routines;
        this.caller = callerExpressions.code();
        this.callerExpressions = callerExpressions;
        this.eval = eval;
        eval.getFields().forEach(field -> (firstCall(field).isPresent() ? computed : plain).add(field));
    }

    void emit() {
        callerExpressions.space(eval.getSpace());
        plain.forEach(callerExpressions::field);
        if (computed.isEmpty()) {
            worker(null, true);
        }
        computed.forEach(field -> worker(field, field == computed.getFirst()));
        caller.emit(eval, new Stop.Eval(Math.max(1, computed.size())));
    }

    /** Defines a worker's routine, and makes the caller push its launch. */
    private void worker(@Nullable Expression field, boolean first) {
        Call call = field == null ? null : firstCall(field).orElseThrow();
        Routine routine = routines.declare(call == null ? "eval" : call.getName(), false, eval);
        LindaEmitter worker = callerExpressions.of(routine);
        Assembly code = worker.code();
        int given = first ? spaceSlots() + plain.size() : 0;
        IntStream.range(0, given).forEach(slot -> code.hiddenSlot());
        List<String> copied = field == null ? List.of() : variablesIn(field);
        for (String variable : copied) {
            code.slot(variable);
            caller.emit(eval, new Compute.Load(caller.slot(variable), Compute.Load.Purpose.COPY));
        }
        int arguments = given + copied.size();
        int shown = call == null ? 0 : show(call.getArguments());
        caller.emit(eval, new Compute.Apply(arguments + shown, false, operands -> {
            List<Object> all = List.of(operands);
            return Launch.showing(all.subList(arguments, all.size()), routine, all.subList(0, arguments));
        }));
        define(worker, field, first);
    }

    /** Pushes the arguments for the worker's name, if they can be had without computing anything. */
    private int show(List<Expression> arguments) {
        if (!arguments.stream()
                .allMatch(argument -> argument instanceof NameRef || Values.ofLiteral(argument) != null)) {
            return 0;
        }
        for (Expression argument : arguments) {
            if (argument instanceof NameRef name && callerExpressions.isVariable(name.getName())) {
                caller.emit(eval, new Compute.Load(caller.slot(name.getName()), Compute.Load.Purpose.COPY));
            } else {
                callerExpressions.value(argument);
            }
        }
        return arguments.size();
    }

    private void define(LindaEmitter emitter, @Nullable Expression own, boolean first) {
        Assembly code = emitter.code();
        boolean team = computed.size() > 1;
        int results = code.hiddenSlot();
        if (team) {
            code.emit(eval, new Stop.Join());
        }
        code.emit(eval, new Stop.Start());
        if (own != null) {
            emitter.field(own);
            code.emit(eval, team ? new Stop.Gather() : new Compute.Apply(1, false, List::of));
            code.emit(eval, new Compute.Store(results));
        }
        if (first) {
            if (eval.getSpace() != null) {
                code.emit(eval, new Compute.Load(0));
            }
            for (Expression field : eval.getFields()) {
                int worker = computed.indexOf(field);
                code.emit(eval, new Compute.Load(worker < 0 ? spaceSlots() + plain.indexOf(field) : results));
                if (worker >= 0) {
                    code.emit(eval, new Compute.Apply(1, false, operands -> ((List<?>) operands[0]).get(worker)));
                }
            }
            code.emit(
                    eval, new Stop.Put(eval.getSpace() != null, eval.getFields().size()));
        }
        code.emit(eval, new Stop.End());
        code.finish();
    }

    /** The first worker gets the space, if one is named, before the values. */
    private int spaceSlots() {
        return eval.getSpace() == null ? 0 : 1;
    }

    private Optional<Call> firstCall(Expression field) {
        return parts(field)
                .filter(part -> part instanceof Call call && routines.calledBy(call) != null)
                .map(Call.class::cast)
                .findFirst();
    }

    private List<String> variablesIn(Expression field) {
        return parts(field)
                .filter(part -> part instanceof NameRef || part instanceof CurrentValue)
                .map(part -> ((Named) part).getName())
                .filter(callerExpressions::isVariable)
                .distinct()
                .toList();
    }

    private static Stream<EObject> parts(EObject whole) {
        return Stream.concat(Stream.of(whole), ScenarioFile.within(whole, EObject.class).stream());
    }
}
