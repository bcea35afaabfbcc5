package org.synclab.language.internal.check;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;
import org.synclab.language.Observer;
import org.synclab.language.value.Builtin;
import org.synclab.model.Call;
import org.synclab.model.Comprehension;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.Formal;
import org.synclab.model.MapLiteral;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.Operation;
import org.synclab.model.Quantifier;

/** The rules that hold for an expression wherever it stands. Subclasses say which names and calls are known there. */
abstract class ExpressionCheck {
    final Declared declared;
    final Report report;
    private final Deque<String> quantified = new ArrayDeque<>();

    ExpressionCheck(Declared declared, Report report) {
        this.declared = declared;
        this.report = report;
    }

    /** Checks a name that no quantifier binds. */
    abstract void name(Named reference);

    abstract void call(Call call);

    abstract void operation(Operation operation);

    abstract void member(Member member);

    final void expression(Expression expression) {
        if (report.isFull()) {
            return;
        }
        switch (expression) {
            case NameRef reference -> read(reference);
            case Call call -> {
                space(call.getSpace());
                call(call);
            }
            case Operation operation -> {
                space(operation.getSpace());
                operation(operation);
            }
            case Member member -> member(member);
            case Formal formal ->
                report.add(Diagnostic.error(
                        formal, "this matches a field of a template, as in 'in' or 'read'; here a value is needed"));
            case CurrentValue current ->
                report.add(Diagnostic.error(
                                current,
                                "'" + current.getName() + "=' belongs in a template, as in 'in' or 'read'; here write "
                                        + current.getName())
                        .withReplacement(current.getName()));
            case Quantifier quantifier -> {
                refuseParamName(quantifier, quantifier.getName());
                expression(quantifier.getDomain());
                quantified.push(quantifier.getName());
                expression(quantifier.getBody());
                quantified.pop();
            }
            case Comprehension made -> {
                refuseParamName(made, made.getName());
                expression(made.getDomain());
                quantified.push(made.getName());
                made.eContents().stream()
                        .filter(part -> part != made.getDomain())
                        .forEach(part -> expression((Expression) part));
                quantified.pop();
            }
            case MapLiteral map ->
                map.getEntries().forEach(entry -> expressions(List.of(entry.getKey(), entry.getValue())));
            default -> expression.eContents().forEach(part -> expression((Expression) part));
        }
    }

    private void space(@Nullable Expression space) {
        if (space != null) {
            expression(space);
        }
    }

    final void expressions(List<Expression> expressions) {
        expressions.forEach(this::expression);
    }

    final void read(Named reference) {
        if (!quantified.contains(reference.getName())) {
            name(reference);
        }
    }

    final Collection<String> quantified() {
        return quantified;
    }

    final void refuseParamName(EObject at, String variable) {
        if (declared.params().contains(variable)) {
            report.error(
                    at,
                    "'" + variable + "' is a " + (declared.spaces().contains(variable) ? "space" : "param")
                            + ", which never changes; give the variable another name");
        }
    }

    final void builtin(Call call, Builtin builtin) {
        if (!builtin.takes(call.getArguments().size())) {
            report.add(Calls.mismatch(
                    call,
                    builtin.signature(),
                    builtin.arity(),
                    call.getArguments().size()));
        }
        expressions(call.getArguments());
    }

    /** Checks a call of {@code inside} or {@code count} in a Linda program; false for any other call. */
    final boolean observer(Call call) {
        if (Observer.INSIDE.is(call.getName())) {
            inside(call);
            return true;
        }
        if (!Observer.COUNT.is(call.getName())) {
            return false;
        }
        if (call.getArguments().isEmpty()) {
            report.error(call, "count needs a template, as in count(\"fork\", _)");
        }
        unbindingTemplate(call.getName(), call.getArguments());
        return true;
    }

    /** Checks the template of a word that binds nothing, in which a name stands for its value. */
    final void unbindingTemplate(String word, List<Expression> fields) {
        for (Expression field : fields) {
            if (field instanceof CurrentValue current) {
                read(current);
            } else if (!(field instanceof Formal formal)) {
                expression(field);
            } else if (formal.getVariable() != null) {
                String blank = "_: " + formal.getType();
                report.add(Diagnostic.error(formal, word + " binds nothing; write " + blank)
                        .withReplacement(blank));
            }
        }
    }

    private void inside(Call call) {
        Expression argument =
                call.getArguments().size() == 1 ? call.getArguments().getFirst() : call;
        if (argument == call || !(argument instanceof NameRef || argument instanceof Call)) {
            report.error(call, "inside takes one section, as in inside(eat) or inside(eat(2))");
            return;
        }
        Named section = (Named) argument;
        Set<Integer> arities = declared.sections().get(section.getName());
        if (arities == null) {
            if (!declared.library() && EcoreUtil.getRootContainer(call) == declared.main()) {
                report.unknown(section, "section", declared.sections()::keySet);
            }
        } else if (section instanceof Call chosen
                && !arities.contains(chosen.getArguments().size())) {
            report.add(Calls.mismatch(
                    chosen,
                    "section " + chosen.getName(),
                    arities.iterator().next(),
                    chosen.getArguments().size()));
        }
        if (section instanceof Call chosen) {
            expressions(chosen.getArguments());
        }
    }
}
