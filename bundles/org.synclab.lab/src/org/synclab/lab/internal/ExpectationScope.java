package org.synclab.lab.internal;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.Diagnostic;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.language.eval.Scope;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.StringLiteral;
import org.synclab.network.NetworkModel;

/** What the conditions of {@code expect run} and {@code expect check} have in common. */
abstract class ExpectationScope<C> implements Scope<C> {
    final Loaded loaded;

    ExpectationScope(Loaded loaded) {
        this.loaded = loaded;
    }

    /** The argument of a call that takes a name, which may be quoted. */
    static String nameIn(Expression argument, String example) {
        return switch (argument) {
            case NameRef name -> name.getName();
            case StringLiteral text -> text.getValue();
            default -> throw new ScenarioException(Diagnostic.error(argument, "write a name here, as in " + example));
        };
    }

    /** The invariant or promise that a call of {@code violated} names. */
    String promiseIn(Call call) {
        ExpressionCompiler.requireArguments(call, "name");
        Expression argument = call.getArguments().getFirst();
        String name = nameIn(argument, "violated(critical)");
        List<String> known = Stream.concat(
                        loaded.subject().promises().stream(),
                        loaded.file().all(org.synclab.model.Invariant.class).stream()
                                .map(Named::getName))
                .toList();
        if (!known.contains(name)) {
            throw new ScenarioException(Diagnostic.unknown(argument, "invariant", name, known));
        }
        return name;
    }

    /** The figure that a call such as {@code messages("Request")} names, or null for another call. */
    @Nullable
    String messageFigureIn(Call call, ExpressionCompiler<?> compiler) {
        if (!call.getName().equals(NetworkModel.MESSAGES)) {
            return null;
        }
        ExpressionCompiler.requireArguments(call, "type");
        Expression argument = call.getArguments().getFirst();
        return loaded.subject().messageFigure(argument, compiler.constant(argument));
    }

    static ScenarioException misplaced(EObject where, String message) {
        return new ScenarioException(Diagnostic.error(Positions.ofName(where), message));
    }
}
