package org.synclab.language.internal.check;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.Names;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.Variables;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.NoneValue;
import org.synclab.model.Assert;
import org.synclab.model.Assignment;
import org.synclab.model.Block;
import org.synclab.model.Break;
import org.synclab.model.Call;
import org.synclab.model.CurrentValue;
import org.synclab.model.Declaration;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.Formal;
import org.synclab.model.Loop;
import org.synclab.model.Member;
import org.synclab.model.Named;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.Param;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.Return;
import org.synclab.model.Routine;
import org.synclab.model.Scenario;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;
import org.synclab.model.While;

/** Checks the body of {@code init}, a process or a proc. */
final class CodeCheck extends ExpressionCheck {
    private static final List<String> OF_THE_STATE = Observer.functions(Reach.ANY_STATE, Reach.LINDA_STATE);

    private static final Map<String, String> OTHER_DIALECTS = Map.of(
            "rd", "read", "rdp", "readp", "put", "out", "get", "in", "take", "in", "println", "print", "length", "len",
            "size", "len");

    private final Declaration owner;
    private final Map<String, ProcDef> procs;
    private final Set<String> variables;
    private final boolean used;
    private boolean asserting;

    CodeCheck(Declared declared, Report report, Declaration owner, Map<String, ProcDef> procs) {
        super(declared, report);
        this.owner = owner;
        this.procs = procs;
        used = owner.eContainer() != declared.main();
        Map<String, EObject> set = Variables.of(owner, declared.params());
        set.forEach((name, place) -> refuseParamName(place, name));
        if (set.get("critical") instanceof EObject field) {
            report.error(field, "'critical' is a reserved word; choose another name");
        }
        if (set.size() > Limits.VARIABLES) {
            report.error(owner, "init, a process or a proc may have at most " + Limits.VARIABLES + " variables");
        }
        variables = set.keySet();
    }

    void block(Block block, boolean inLoop) {
        Statement previous = null;
        for (Statement statement : block.getStatements()) {
            if (report.isFull()) {
                return;
            }
            if (previous instanceof Return || previous instanceof Break) {
                report.error(statement, endsBlock(previous));
            }
            statement(statement, inLoop);
            previous = statement;
        }
    }

    private void statement(Statement statement, boolean inLoop) {
        switch (statement) {
            case Break leave when !inLoop -> report.error(leave, "'break' must stand inside a loop");
            case Return result
            when result.getValue() != null && !(owner instanceof ProcDef) -> {
                if (Positions.line(result.getValue()) > Positions.line(result)) {
                    report.error(result.getValue(), endsBlock(result));
                } else {
                    report.error(result, "only a proc can return a value");
                }
                return;
            }
            case Assignment assignment
            when !assignment.getIndices().isEmpty() -> {
                refuseParamName(assignment, assignment.getName());
                name(assignment);
            }
            case Spawn spawn -> spawn(spawn);
            default -> {
                // The rules for its parts are all there are.
            }
        }
        asserting = statement instanceof Assert;
        parts(
                statement,
                inLoop
                        || statement instanceof While
                        || statement instanceof For
                        || statement instanceof ForEach
                        || statement instanceof Loop);
    }

    private void parts(EObject whole, boolean inLoop) {
        for (EObject part : whole.eContents()) {
            switch (part) {
                case Expression expression -> expression(expression);
                case Block block -> block(block, inLoop);
                default -> parts(part, inLoop);
            }
        }
        asserting = false;
    }

    private static String endsBlock(Statement last) {
        return "'" + (last instanceof Break ? "break" : "return") + "' ends its block, so nothing may follow it there";
    }

    private void spawn(Spawn spawn) {
        String name = spawn.getName();
        ProcessDef process = declared.processes().get(name);
        if (used) {
            report.error(spawn, "a proc of a used file cannot spawn, since 'use' brings in no process; try eval(…)");
        } else if (process != null) {
            requireArity(spawn, process, spawn.getArguments());
        } else if (procs.containsKey(name)) {
            report.error(spawn, "'" + name + "' is a proc; call it without 'spawn', or declare it as a process");
        } else {
            report.unknown(spawn, "process", declared.processes()::keySet);
        }
    }

    @Override
    void name(Named reference) {
        String name = reference.getName();
        if (variables.contains(name)
                || declared.params().contains(name)
                || name.equals(NoneValue.NAME) && reference instanceof Expression) {
            return;
        }
        if (declared.library()) {
            report.add(Diagnostic.warning(
                    Positions.ofName(reference),
                    "'" + name + "' is never set here, so it must be a param of the scenario that uses this file"));
        } else if (used
                && ScenarioFile.all((Scenario) owner.eContainer(), Param.class).stream()
                        .anyMatch(param -> param.getName().equals(name))) {
            report.error(
                    reference,
                    "a used proc sees only the params of the scenario that uses it, and '" + name
                            + "' is not one of them");
        } else {
            report.unknown(
                    reference,
                    "name",
                    () -> Stream.of(variables, declared.params(), quantified())
                            .flatMap(Collection::stream)
                            .toList());
        }
    }

    @Override
    void call(Call call) {
        String name = call.getName();
        ProcDef proc = procs.get(name);
        Builtin builtin = Builtin.named(name).orElse(null);
        if (proc != null) {
            requireArity(call, proc, call.getArguments());
            expressions(call.getArguments());
        } else if (builtin != null) {
            builtin(call, builtin);
            if (call.eContainer() instanceof ExpressionStatement) {
                report.error(call, "'" + name + "' only gives a value; use it, as in x := " + builtin.signature());
            }
        } else if (!(asserting && observer(call))) {
            unknownCall(call);
        }
    }

    private void unknownCall(Call call) {
        String name = call.getName();
        String ours = OTHER_DIALECTS.get(name);
        if (!used && declared.processes().containsKey(name)) {
            report.add(Diagnostic.error(Positions.ofName(call), "'" + name + "' is a process; start it with 'spawn'")
                    .withReplacement("spawn " + name));
        } else if (OF_THE_STATE.contains(name)) {
            report.error(
                    call,
                    "only an assert, an invariant or an expectation can use '" + name
                            + "', which looks at the whole state");
        } else if (ours != null && Names.nearest(name, procs.keySet()).isEmpty()) {
            report.add(Diagnostic.error(
                            Positions.ofName(call), "unknown proc '" + name + "'; did you mean '" + ours + "'?")
                    .withReplacement(ours));
        } else {
            report.unknown(
                    call,
                    "proc",
                    () -> Stream.of(procs.keySet(), Builtin.names(), asserting ? OF_THE_STATE : Vocabulary.STATEMENTS)
                            .flatMap(Collection::stream)
                            .toList());
        }
    }

    @Override
    void operation(Operation operation) {
        OperationKind kind = operation.getKind();
        boolean hasValue = kind == OperationKind.INP || kind == OperationKind.READP;
        if (!hasValue && !(operation.eContainer() instanceof ExpressionStatement)) {
            report.error(operation, "'" + kind + "' is a statement and gives no value; only inp and readp give one");
        }
        if (operation.getFields().isEmpty()) {
            report.error(operation, "'" + kind + "' needs at least one field");
        }
        for (Expression field : operation.getFields()) {
            if (!Variables.isTemplateField(field)) {
                expression(field);
            } else if (field instanceof CurrentValue current) {
                read(current);
            } else {
                String bound = Variables.setBy(field, declared.params());
                if (bound != null && quantified().contains(bound)) {
                    report.add(Diagnostic.error(
                                    field,
                                    "a template cannot bind the variable of forall or exists; did you mean `" + bound
                                            + "=`?")
                            .withReplacement(bound + "="));
                } else if (!(field instanceof Formal)) {
                    expression(field);
                }
            }
        }
    }

    @Override
    void member(Member member) {
        report.error(member, "values have no named fields; take one by its place, as in t[0], or call len(xs)");
    }

    private void requireArity(EObject call, Routine routine, List<Expression> arguments) {
        if (arguments.size() != routine.getParameters().size()) {
            report.add(Calls.mismatch(
                    call, Syntax.signature(routine), routine.getParameters().size(), arguments.size()));
        }
    }
}
