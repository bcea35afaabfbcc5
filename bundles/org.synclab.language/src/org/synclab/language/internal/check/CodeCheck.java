package org.synclab.language.internal.check;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.NoneValue;
import org.synclab.model.Assignment;
import org.synclab.model.Block;
import org.synclab.model.Break;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.Loop;
import org.synclab.model.Member;
import org.synclab.model.Named;
import org.synclab.model.Param;
import org.synclab.model.ProcDef;
import org.synclab.model.Return;
import org.synclab.model.Routine;
import org.synclab.model.Scenario;
import org.synclab.model.Statement;
import org.synclab.model.While;

/** The rules for all code. Subclasses add those of Linda programs and of protocols. */
abstract class CodeCheck extends ExpressionCheck {
    final EObject owner;
    final Map<String, ProcDef> procs;

    /** Whether the code stands in a used file. */
    final boolean used;

    /** Each local variable, with the first place that sets it. */
    final Map<String, EObject> locals;

    CodeCheck(
            Declared declared, Report report, EObject owner, Map<String, ProcDef> procs, Map<String, EObject> locals) {
        super(declared, report);
        this.owner = owner;
        this.procs = procs;
        this.locals = locals;
        used = EcoreUtil.getRootContainer(owner) != declared.main();
        locals.forEach((name, place) -> refuseParamName(place, name));
        if (locals.get("critical") instanceof EObject field) {
            report.error(field, "'critical' is a reserved word; choose another name");
        }
        if (locals.size() > Limits.VARIABLES) {
            report.error(
                    owner, "init, a process, a proc or a handler may have at most " + Limits.VARIABLES + " variables");
        }
    }

    /** Checks the statement itself, before its parts. */
    abstract void statement(Statement statement);

    /** Checks a call of neither a proc nor a built-in function. */
    abstract void otherCall(Call call);

    /** The names that may be read here. */
    List<String> known() {
        return Stream.of(locals.keySet(), declared.params(), quantified())
                .flatMap(Collection::stream)
                .toList();
    }

    final void block(Block block, boolean inLoop) {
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
            default -> {
                // The rules for its parts are all there are.
            }
        }
        statement(statement);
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
    }

    private static String endsBlock(Statement last) {
        return "'" + (last instanceof Break ? "break" : "return") + "' ends its block, so nothing may follow it there";
    }

    @Override
    void name(Named reference) {
        String name = reference.getName();
        if (locals.containsKey(name)
                || declared.params().contains(name)
                || name.equals(NoneValue.NAME) && reference instanceof Expression) {
            return;
        }
        if (declared.library()) {
            report.add(Diagnostic.warning(
                    Positions.ofName(reference),
                    "'" + name + "' is never set here, so it must be a param of the scenario that uses this file"));
        } else if (used
                && ScenarioFile.all((Scenario) EcoreUtil.getRootContainer(owner), Param.class).stream()
                        .anyMatch(param -> param.getName().equals(name))) {
            report.error(
                    reference,
                    "a used " + (owner instanceof ProcDef ? "proc" : "protocol")
                            + " sees only the params of the scenario that uses it, and '" + name
                            + "' is not one of them");
        } else {
            report.unknown(reference, "name", this::known);
        }
    }

    @Override
    void call(Call call) {
        String name = call.getName();
        ProcDef proc = call.getSpace() == null ? procs.get(name) : null;
        Builtin builtin = Builtin.named(name).orElse(null);
        if (proc != null) {
            requireArity(call, proc, call.getArguments());
            expressions(call.getArguments());
        } else if (builtin != null) {
            builtin(call, builtin);
            if (call.eContainer() instanceof ExpressionStatement) {
                report.error(call, "'" + name + "' only gives a value; use it, as in x := " + builtin.signature());
            }
        } else {
            otherCall(call);
        }
    }

    @Override
    void member(Member member) {
        report.error(member, "values have no named fields; take one by its place, as in t[0], or call len(xs)");
    }

    final void requireArity(EObject call, Routine routine, List<Expression> arguments) {
        if (arguments.size() != routine.getParameters().size()) {
            report.add(Calls.mismatch(
                    call, Syntax.signature(routine), routine.getParameters().size(), arguments.size()));
        }
    }
}
