package org.synclab.language.internal.check;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.synclab.language.Diagnostic;
import org.synclab.language.Names;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.Positions;
import org.synclab.language.Variables;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Builtin;
import org.synclab.model.Assert;
import org.synclab.model.Call;
import org.synclab.model.CurrentValue;
import org.synclab.model.Declaration;
import org.synclab.model.Expression;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.Formal;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.Send;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;

/** Checks the body of {@code init}, a process or a proc in a Linda program. */
final class LindaCheck extends CodeCheck {
    private static final List<String> OF_THE_STATE = Observer.functions(Reach.ANY_STATE, Reach.LINDA_STATE);

    private boolean asserting;

    LindaCheck(Declared declared, Report report, Declaration owner, Map<String, ProcDef> procs) {
        super(declared, report, owner, procs, Variables.of(owner, declared.params()));
    }

    @Override
    void statement(Statement statement) {
        if (statement instanceof Spawn spawn) {
            spawn(spawn);
        } else if (statement instanceof Send && !declared.library()) {
            report.error(statement, "only a protocol can send; Linda processes share a space, as in out(\"job\", 1)");
        }
        asserting = statement instanceof Assert;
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
    void otherCall(Call call) {
        if (!(asserting && observer(call))) {
            unknownCall(call);
        }
    }

    private void unknownCall(Call call) {
        String name = call.getName();
        String lower = name.toLowerCase(Locale.ROOT);
        String ours = Vocabulary.OTHER_DIALECTS.get(lower);
        if (!used && call.getSpace() == null && declared.processes().containsKey(name)) {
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
        boolean hasValue = kind == OperationKind.INP || kind == OperationKind.READP || Variables.findsAll(kind);
        if (!hasValue && !(operation.eContainer() instanceof ExpressionStatement)) {
            report.error(
                    operation,
                    "'" + kind + "' is a statement and gives no value; only inp, readp, inAll and readAll give one");
        }
        if (operation.getFields().isEmpty()) {
            report.error(operation, "'" + kind + "' needs at least one field");
        }
        if (Variables.findsAll(kind)) {
            unbindingTemplate(kind.getLiteral(), operation.getFields());
            return;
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
}
