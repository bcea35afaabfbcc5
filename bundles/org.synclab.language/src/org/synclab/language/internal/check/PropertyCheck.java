package org.synclab.language.internal.check;

import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Names;
import org.synclab.language.Observer;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.NoneValue;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.FieldType;
import org.synclab.model.Formal;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.Operation;
import org.synclab.model.Param;
import org.synclab.model.ScenarioPackage;
import org.synclab.model.SpaceSettings;

/** Checks the expressions outside processes: constants, and properties of a state or of a run. */
final class PropertyCheck extends ExpressionCheck {
    private final Set<String> params;

    /** Figures and the like come from the algorithm, so a property's other names are checked when it is compiled. */
    private boolean open;

    PropertyCheck(Declared declared, Report report, Set<String> params) {
        super(declared, report);
        this.params = params;
    }

    void constant(Expression expression) {
        open = false;
        expression(expression);
    }

    void property(Expression expression) {
        open = true;
        expression(expression);
    }

    @Override
    void name(Named reference) {
        String name = reference.getName();
        if (!open && declared.spaces().contains(name)) {
            report.error(
                    reference,
                    "only code, an invariant or an expectation's condition can use the space '" + name + "'");
            return;
        }
        if (open || params.contains(name)) {
            return;
        }
        if (declared.params().contains(name)) {
            report.error(reference, "a param may use only the params above it, and '" + name + "' is not above");
        } else if (name.equals(NoneValue.NAME)) {
            return;
        } else if (isLikelyText(reference)) {
            String quoted = Values.literal(name);
            report.add(
                    Diagnostic.error(reference, "unknown param '" + name + "'; did you mean the string " + quoted + "?")
                            .withReplacement(quoted));
        } else {
            report.unknown(reference, "param", () -> params);
        }
    }

    @Override
    void call(Call call) {
        String name = call.getName();
        if (open && special(call)) {
            return;
        }
        Builtin builtin = Builtin.named(name).orElse(null);
        if (builtin == Builtin.RANDOM) {
            report.error(call, Calls.RANDOM_ELSEWHERE);
        } else if (builtin != null) {
            builtin(call, builtin);
        } else if (declared.procs().contains(name)) {
            report.error(
                    call,
                    "only " + (declared.linda() ? "a process" : "a protocol") + " can call the proc '" + name + "'");
        } else if (open) {
            expressions(call.getArguments());
        } else {
            report.unknown(call, "function", Builtin::names);
        }
    }

    @Override
    void operation(Operation operation) {
        report.error(
                operation,
                "only a process can use '" + operation.getKind() + "'"
                        + (open && declared.linda() ? "; to look at the space, use count(…)" : ""));
    }

    @Override
    void member(Member member) {
        expression(member.getTarget());
    }

    /** Checks a call that takes syntax or looks at a state; false for any other. */
    private boolean special(Call call) {
        Expression only = call.getArguments().size() == 1 ? call.getArguments().getFirst() : null;
        if (only != null && List.of("min", "max").contains(call.getName())) {
            expression(only);
            return true;
        }
        switch (Observer.named(call.getName())) {
            case POSSIBLE, FINALLY, EVENTUALLY, LEADS_TO -> expressions(call.getArguments());
            case INFLIGHT ->
                call.getArguments().stream()
                        .filter(argument -> !isBlank(argument))
                        .forEach(this::expression);
            case VIOLATED -> {
                if (declared.linda()
                        && only instanceof NameRef name
                        && !name.getName().equals("critical")) {
                    requireAmong(name, "invariant", List.of(declared.invariants()));
                }
            }
            case STARVES -> {
                if (declared.linda() && only instanceof NameRef name) {
                    requireAmong(name, "process", List.of(declared.processes().keySet(), declared.procs()));
                }
            }
            case null, default -> {
                return declared.linda() && observer(call);
            }
        }
        return true;
    }

    private static boolean isBlank(Expression field) {
        return field instanceof Formal formal && formal.getVariable() == null && formal.getType() == FieldType.ANY;
    }

    private void requireAmong(NameRef name, String what, List<Set<String>> known) {
        if (known.stream().noneMatch(names -> names.contains(name.getName()))) {
            report.unknown(name, what, () -> known.stream().flatMap(Set::stream).toList());
        }
    }

    /** Whether a bare word stands where a string usually does, as in {@code wake = fifo}, and is near no param. */
    private boolean isLikelyText(Named reference) {
        EObject owner = reference.eContainer();
        boolean usual = owner instanceof Algorithm
                || owner instanceof Param
                || owner.eContainer() instanceof SpaceSettings
                || reference.eContainingFeature() == ScenarioPackage.Literals.TIMELINE_ENTRY__AFTER;
        return usual && Names.nearest(reference.getName(), declared.params()).isEmpty();
    }
}
