package org.synclab.lab.internal;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Run;
import org.synclab.language.Observer;
import org.synclab.language.Observer.Reach;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.language.eval.Scope;
import org.synclab.language.eval.Term;
import org.synclab.language.value.Undecided;
import org.synclab.model.Call;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.network.NetworkModel;
import org.synclab.trace.Ending;

/** The names in an {@code expect run}: verdicts, figures and the last state. */
final class RunScope extends ExpectationScope<RunScope.Facts> {

    private final Scope<Facts> state;

    /** A run with its figures. */
    record Facts(Run run, Map<String, Number> figures) {
        Ending ending() {
            return run.trace().ending();
        }
    }

    RunScope(Loaded loaded) {
        super(loaded);
        state = loaded.subject().stateScope(facts -> facts.run().world());
    }

    @Override
    public @Nullable Term<Facts> name(NameRef reference) {
        String name = reference.getName();
        refuseIfOnlyInChecks(reference);
        if (Observer.names(Reach.RUN).contains(name)) {
            return (facts, frame) -> facts.ending().outcome().word().equals(name);
        }
        if (loaded.figureNames().contains(name)) {
            return (facts, frame) -> facts.figures().get(name) instanceof Number value
                    ? value
                    : new Undecided("this run has no " + name);
        }
        return state.name(reference);
    }

    @Override
    public @Nullable Term<Facts> call(Call call, ExpressionCompiler<Facts> compiler) {
        refuseIfOnlyInChecks(call);
        if (Observer.VIOLATED.is(call.getName())) {
            String promise = promiseIn(call);
            return (facts, frame) -> facts.ending().violated().contains(promise);
        }
        if (messageFigureIn(call, compiler) instanceof String figure) {
            return (facts, frame) -> facts.ending().figures().getOrDefault(figure, 0L);
        }
        return state.call(call, compiler);
    }

    @Override
    public @Nullable Term<Facts> member(Member member, ExpressionCompiler<Facts> compiler) {
        return state.member(member, compiler);
    }

    @Override
    public Collection<String> names() {
        return Stream.concat(Observer.names(Reach.RUN).stream(), loaded.figureNames().stream())
                .toList();
    }

    @Override
    public Collection<String> functions() {
        return Stream.concat(Stream.of(Observer.VIOLATED.word(), NetworkModel.MESSAGES), state.functions().stream())
                .toList();
    }

    private static void refuseIfOnlyInChecks(Named use) {
        if (Observer.named(use.getName()) instanceof Observer observer && observer.reach() == Reach.ALL_RUNS) {
            throw misplaced(use, "one run cannot decide '" + use.getName() + "'; write 'expect check'");
        }
    }
}
